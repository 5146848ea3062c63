#include "checks/Explanation.h"
#include "analyses/Audit.h"
#include "analyses/EndAnalysis.h"
#include "analyses/Service.h"
#include "checks/Wording.h"
#include "program/Subjects.h"

namespace lifecycle {
namespace {

class Explainer {
public:
  Explainer(const SubjectModel &Model, const Ledger &Book,
            std::vector<Note> &Lines)
      : Model(Model), Book(Book), Lines(Lines) {}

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
  const Ledger &Book;
  std::vector<Note> &Lines;
};

} // namespace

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
  for (const Entry &Next : Book.entries()) {
    if (Next.Of != &R)
      continue;
    if (const auto *Unsure = std::get_if<Doubt>(&Next.Outcome))
      return say(2, "silent: " + describe(*Unsure), Unsure->At);
    if (const auto *Why = std::get_if<Excuse>(&Next.Outcome);
        Why && Next.Owes == Obligation::Ended && *Why != Excuse::OtherFault)
      return say(2, "silent: " + describe(*Why));
  }
}

void Explainer::resources() {
  bool Any = false;
  for (const Resource &R : Model.resources()) {
    if (!R.isWorkOrClient())
      continue;
    Any = true;
    say(1, describe(R));
    std::set<Location> Shown;
    for (const Step *Start : R.Starts)
      if (Shown.insert(Start->site()).second)
        event("starts", *Start);
    if (R.Handle->inSubject() || Model.subject())
      ending(R);
  }
  if (Any)
    return;
  say(1, "it is not seen to start work or open a client");
  if (const Step *Call = Model.steps().findAnywhere(
          Deed::Unseen, [](const Step &S) { return S.Owner->isBootstrap(); }))
    say(1, "silent: the body of '" + doubtAt(*Call).Suspect + "' is not seen");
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
  const Verdict &Hooked = Book.entries().front().Outcome;
  if (const auto *Unsure = std::get_if<Doubt>(&Hooked))
    say(1,
        "silent: '" + Unsure->Suspect +
            "' may install a handler, and its body is not seen",
        Unsure->At);
  else if (const auto *Missing = faultIn<MissingHook>(Hooked))
    say(1, "SIGTERM does not lead to an orderly end",
        Missing->Evidence ? Missing->Evidence->What->At : Location());
  else
    say(1, "SIGTERM leads to an orderly end");
}

std::vector<Note>
explain(const Program &Facts, StringRef Name,
        llvm::function_ref<const Settings &(StringRef File)> OptionsFor) {
  std::vector<Note> Lines;
  const auto Explain = [&](const Subject &Judged) {
    if (Judged.Name != Name.ltrim(':') &&
        !std::string_view(Judged.Name).ends_with("::" + Name.str()))
      return;
    Lines.push_back({Judged.At, Judged.Name.str()});
    const ProgramIndex Index(Facts, OptionsFor(Judged.home()));
    Contracts Terms(Index);
    SubjectModel Model(Index, Judged);
    const Ledger Book = audit(Model, Terms);
    if (Model.boundsMet().contains(Bound::Budget))
      Lines.push_back({{},
                       "  it reaches much code, so far calls are known by "
                       "their footprints"});
    Explainer Words(Model, Book, Lines);
    Words.resources();
    if (Judged.isProgram())
      Words.service();
    else if (!Judged.isSequence())
      Words.sequence();
  };
  // Which subjects there are hardly depends on the options.
  const std::vector<Subject> Owners =
      findSubjects(ProgramIndex(Facts, OptionsFor({})));
  for (const Class *C : Facts.classes())
    if (llvm::none_of(Owners, [&](const Subject &S) {
          return S.OfClass == C && !S.isClass();
        }))
      Explain(Subject(*C));
  for (const Subject &Judged : Owners)
    if (!Judged.isClass() && Judged.Kind != Owner::Installer)
      Explain(Judged);
  return Lines;
}

} // namespace lifecycle
