#include "checks/Explanation.h"
#include "analyses/EndAnalysis.h"
#include "analyses/Service.h"
#include "checks/Reporter.h"

namespace lifecycle {
namespace {

class Explainer {
public:
  Explainer(const SubjectModel &Model, std::vector<Note> &Lines)
      : Model(Model), Lines(Lines) {}

  void resources();
  void sequence();
  void service();

private:
  void say(unsigned Depth, const llvm::Twine &Text, Location At = {}) {
    Lines.push_back({At, std::string(2UL * Depth, ' ') + Text.str()});
  }
  void event(StringRef Verb, const Step &S) {
    const Trace &Method = S.Owner->origin();
    say(2,
        Verb +
            (S.Owner->Kind == Trace::Callback ? " in a callback from "
                                              : " in ") +
            describe(Method),
        S.site());
  }
  void ending(const Resource &R);

  const SubjectModel &Model;
  std::vector<Note> &Lines;
};

} // namespace

/// In a template, a call may have no more than its own name.
static StringRef nameOf(const Callee &Call) {
  return Call.QualifiedName.empty() ? Call.Name : Call.QualifiedName;
}

static std::string unseenCall(const Program &Facts, const Step &S) {
  if (S.does(Deed::ReturnToCaller))
    return describe(*S.Owner) + " hands it out";
  const Callee *Call = S.What->Call;
  if (!Call || Call->QualifiedName.empty())
    return "it reaches code that is not followed";
  if (!Call->IsVirtual && Facts.function(Call->Target, S.What->At.File))
    return "'" + Call->QualifiedName.str() +
           "' can reach it, and is too far away to be followed";
  return "'" + Call->QualifiedName.str() + "' can reach it, and " +
         (Call->IsVirtual ? "what overrides it" : "its body") + " is not seen";
}

void Explainer::ending(const Resource &R) {
  const EndAnalysis End(Model, R, EndAnalysis::extentFor(Model, R));
  if (End.stop())
    event(R.Type->isWork() ? "stops" : "closes", *End.stop());
  else
    say(2, R.Type->isWork() ? "no stop was found" : "no close was found");
  for (const Step *Wait : End.waits())
    event("is awaited", *Wait);
  if (End.detach())
    event("is detached", *End.detach());
  else if (End.waits().empty() && R.Type->isWork())
    say(2, End.isAwaited()   ? "is awaited indirectly"
           : End.needsWait() ? "is never awaited"
                             : "needs no wait");
  if (End.unseen())
    say(2, "silent: " + unseenCall(Model.Index.Facts, *End.unseen()),
        End.unseen()->What->At);
  else if (Model.isUsedOutside(R.Handle))
    say(2, "silent: code outside the class uses this member");
  else if (isSelfContained(Model, R))
    say(2, "silent: it ends in the method that starts it");
  else if (!mustEnd(Model, R))
    say(2, "silent: it is not this class's to end");
}

void Explainer::resources() {
  bool Any = false;
  for (const Resource &R : Model.resources()) {
    if (!R.Type->isWork() && !R.is(ResourceKind::Client))
      continue;
    Any = true;
    say(1, describe(R));
    std::set<Location> Shown;
    for (const Step *Start : R.Starts)
      if (Shown.insert(Start->site()).second)
        event("starts", *Start);
    if (Model.subject())
      ending(R);
  }
  if (Any)
    return;
  say(1, "it is not seen to start work or open a client");
  if (const Step *Call = Model.steps().findAnywhere(
          Deed::Unseen, [](const Step &S) { return S.Owner->isBootstrap(); }))
    say(1,
        "silent: the body of '" + nameOf(*Call->What->Call) + "' is not seen");
}

static StringRef verbOf(const Step &S) {
  static constexpr std::pair<Activity, llvm::StringLiteral> Verbs[] = {
      {Deed::Escape, "lets unseen code reach"},
      {Effect::Wait, "waits for"},
      {Effect::Close, "closes"},
      {Effect::Stop | Effect::StopAttached, "stops"},
      {Effect::Request | Effect::Interrupt, "asks to stop"},
      {Effect::Wake, "wakes"},
      {Effect::Detach, "detaches"},
      {Deed::Destroy, "destroys"},
      {Deed::Write, "sets"}};
  for (const auto &[Does, Verb] : Verbs)
    if (S.does(Does))
      return Verb;
  return "";
}

void Explainer::sequence() {
  std::vector<const Trace *> Methods = Model.namedShutdowns();
  llvm::sort(Methods, [](const Trace *A, const Trace *B) {
    return std::tie(A->Role.Phase, A->At) < std::tie(B->Role.Phase, B->At);
  });
  Methods.push_back(&Model.last());
  say(1, "shutdown sequence");
  for (const Trace *Method : Methods) {
    say(2, describe(*Method), Method->At);
    for (const Step &S : Method->Steps) {
      const Place *P = S.where();
      const bool Tells = P && P->inSubject() && !verbOf(S).empty() &&
                         (verbOf(S) != "sets" || isFlag(Model, P)) &&
                         (verbOf(S) != "destroys" || P->Depth == 1);
      if (Tells)
        say(3, verbOf(S) + " " + quoted(P), S.site());
    }
  }
}

void Explainer::service() {
  const Step *Blocks = findBlockingPoint(Model);
  if (!Blocks)
    return say(1, "it is not known to run until it is told to end");
  say(1, "it runs until it is told to end", Blocks->What->At);
  const SignalPath Path = followTermination(Model, *Blocks);
  const Location At = Path.Evidence ? Path.Evidence->What->At : Location();
  if (Path.Kind == SignalPath::Unseen)
    say(1,
        "silent: '" + nameOf(*Path.Evidence->What->Call) +
            "' may install a handler, and its body is not seen",
        At);
  else
    say(1,
        Path.Kind == SignalPath::Orderly
            ? "SIGTERM leads to an orderly end"
            : "SIGTERM does not lead to an orderly end",
        At);
}

std::vector<Note>
explain(const Program &Facts, StringRef Name,
        llvm::function_ref<const Settings &(StringRef File)> OptionsFor) {
  std::vector<Note> Lines;
  const auto Explain = [&](const auto &Subject, StringRef FullName) {
    if (FullName != Name.ltrim(':') &&
        !std::string_view(FullName).ends_with("::" + Name.str()))
      return;
    Lines.push_back({Subject.At, FullName.str()});
    const ProgramIndex Index(Facts, OptionsFor(Subject.At.File));
    SubjectModel Model(Index, lifecycle::Subject(Subject));
    addRunsInFlight(Model);
    if (Model.exhausted())
      return Lines.push_back(
          {{}, "  it reaches too much code, and is not checked"});
    if (Model.isAbridged())
      Lines.push_back(
          {{}, "  it reaches much code, so distant calls count as unseen"});
    Explainer Words(Model, Lines);
    Words.resources();
    Model.subject() ? Words.sequence() : Words.service();
  };
  for (const Class *C : Facts.classes())
    Explain(*C, C->Self->Name);
  for (const Function *F : Facts.functions())
    if (F->Kind == Function::Main)
      Explain(*F, F->Name);
  return Lines;
}

} // namespace lifecycle
