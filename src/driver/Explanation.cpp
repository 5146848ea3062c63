#include "driver/Explanation.h"
#include "driver/Account.h"
#include "driver/EventDump.h"
#include "driver/Verdicts.h"
#include "program/Subjects.h"

namespace lifecycle {

static Note indented(unsigned Depth, const llvm::Twine &Text,
                     Location At = {}) {
  return {At, std::string(2UL * Depth, ' ') + Text.str()};
}

static void addHolding(const Holding &Held, std::vector<Note> &Lines) {
  const bool IsJudged =
      Held.IsOwed || (Held.Kind == Holding::Signal && Held.Remarks.empty());
  Lines.push_back(indented(
      1, Held.Name + (IsJudged ? ": " + nameOf(Held.Result).str() : "")));
  for (const Moment &Next : Held.Moments) {
    const StringRef Who =
        Held.Kind == Holding::Signal && Next.Kind == Moment::Runs
            ? "the service "
            : "";
    Lines.push_back(
        indented(2, Who + verbOf(Next.Kind) + " in " + Next.In, Next.At));
  }
  const StringRef Label =
      Held.Result == Standing::Faulty ? "fault: " : "silent: ";
  for (const std::string &Remark : Held.Remarks)
    Lines.push_back(indented(2, Label + Remark));
  if (Held.Result == Standing::Undecided)
    for (const Question &Open : Held.Questions)
      Lines.push_back(indented(2, Label + Open.Text, Open.At));
}

static StringRef deedOf(Moment::Form Kind) {
  if (Kind == Moment::Awaits)
    return "waits for";
  if (Kind == Moment::Detaches)
    return "detaches";
  return Kind == Moment::Wakes ? "wakes" : verbOf(Kind);
}

static void addSequence(const Account &Books, std::vector<Note> &Lines) {
  std::multimap<uint32_t, Note> ByTurn;
  for (const Holding &Held : Books.Holdings) {
    const size_t Quote = Held.Name.find('\'');
    const bool IsMember = Quote != std::string::npos && !Held.Part.empty();
    for (const Moment &Next : Held.Moments)
      if (Next.Turn != 0)
        ByTurn.emplace(Next.Turn,
                       indented(2, deedOf(Next.Kind) + " " +
                                       Held.Name.substr(IsMember ? Quote : 0)));
  }
  if (!ByTurn.empty())
    Lines.push_back(indented(1, "shutdown sequence"));
  llvm::append_range(Lines, llvm::make_second_range(ByTurn));
}

static void explainSubject(const ProgramIndex &Index, const Subject &Judged,
                           bool AsEvents, std::vector<Note> &Lines) {
  Contracts Terms(Index);
  SubjectModel Model(Index, Judged);
  const Account Books = drawUpAccount(Model, Verdicts(Model, Terms).Book);
  Lines.push_back({Judged.At, Books.Subject});
  if (AsEvents)
    return dumpEvents(Model, Lines);
  for (const Holding &Held : Books.Holdings)
    addHolding(Held, Lines);
  addSequence(Books, Lines);
  if (!Books.Holdings.empty())
    return;
  Lines.push_back(indented(1, "it is not seen to start work or open a client"));
  if (const Step *Call = Model.steps().findAnywhere(
          Deed::Unseen, [](const Step &S) { return S.Owner->isBootstrap(); }))
    Lines.push_back(indented(1, "silent: the body of '" +
                                    doubtAt(*Call).Suspect + "' is not seen"));
}

std::vector<Note>
explain(const Program &Facts, StringRef Name, bool AsEvents,
        llvm::function_ref<const Settings &(StringRef File)> OptionsFor) {
  std::vector<Note> Lines;
  const auto Explain = [&](const Subject &Judged) {
    if (Judged.Name == Name.ltrim(':') ||
        std::string_view(Judged.Name).ends_with("::" + Name.str()))
      explainSubject(ProgramIndex(Facts, OptionsFor(Judged.At.File)), Judged,
                     AsEvents, Lines);
  };

  // Which subjects there are hardly depends on the options.
  const std::vector<Subject> Owners =
      findSubjects(ProgramIndex(Facts, OptionsFor({})));
  llvm::DenseSet<const Class *> Judged;
  for (const Subject &Next : Owners) {
    Judged.insert(Next.OfClass);
    if (Next.Kind != Owner::Installer)
      Explain(Next);
  }
  for (const Class *C : Facts.classes())
    if (!Judged.contains(C))
      Explain(Subject(*C));
  return Lines;
}

} // namespace lifecycle
