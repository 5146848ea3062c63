#include "driver/Explanation.h"
#include "driver/EventDump.h"
#include "driver/RootStatus.h"
#include "driver/Verdicts.h"
#include "program/Roots.h"

namespace lifecycle {

static Note indented(unsigned Depth, const llvm::Twine &Text,
                     Location At = {}) {
  return {At, std::string(2UL * Depth, ' ') + Text.str()};
}

static void addResource(const ResourceStatus &Held, std::vector<Note> &Lines) {
  const bool IsJudged = Held.IsOwed || (Held.Kind == ResourceStatus::Signal &&
                                        Held.Remarks.empty());
  Lines.push_back(indented(
      1, Held.Name + (IsJudged ? ": " + nameOf(Held.Result).str() : "")));
  for (const Moment &Next : Held.Moments) {
    const StringRef Who =
        Held.Kind == ResourceStatus::Signal && Next.Kind == Moment::Runs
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

static StringRef kindOf(Moment::Form Kind) {
  if (Kind == Moment::Awaits)
    return "waits for";
  if (Kind == Moment::Detaches)
    return "detaches";
  return Kind == Moment::Wakes ? "wakes" : verbOf(Kind);
}

static void addSequence(const RootStatus &Status, std::vector<Note> &Lines) {
  std::multimap<uint32_t, Note> ByTurn;
  for (const ResourceStatus &Held : Status.Resources) {
    const size_t Quote = Held.Name.find('\'');
    const bool IsMember = Quote != std::string::npos && !Held.Part.empty();
    for (const Moment &Next : Held.Moments)
      if (Next.Turn != 0)
        ByTurn.emplace(Next.Turn,
                       indented(2, kindOf(Next.Kind) + " " +
                                       Held.Name.substr(IsMember ? Quote : 0)));
  }
  if (!ByTurn.empty())
    Lines.push_back(indented(1, "shutdown sequence"));
  llvm::append_range(Lines, llvm::make_second_range(ByTurn));
}

static void explainRoot(const ProgramIndex &Index, const AnalysisRoot &Analyzed,
                        bool AsEvents, std::vector<Note> &Lines) {
  Contracts Terms(Index);
  RootModel Model(Index, Analyzed);
  const RootStatus Status =
      computeStatus(Model, Verdicts(Model, Terms).Results);
  Lines.push_back({Analyzed.At, Status.Root});
  if (AsEvents)
    return dumpEvents(Model, Lines);
  for (const ResourceStatus &Held : Status.Resources)
    addResource(Held, Lines);
  addSequence(Status, Lines);
  if (!Status.Resources.empty())
    return;
  Lines.push_back(indented(1, "it is not seen to start work or open a client"));
  if (const Step *Call =
          Model.steps().findAnywhere(EventKind::Unseen, [](const Step &S) {
            return S.Owner->isBootstrap();
          }))
    Lines.push_back(indented(1, "silent: the body of '" +
                                    doubtAt(*Call).Suspect + "' is not seen"));
}

std::vector<Note>
explain(const Program &Facts, StringRef Name, bool AsEvents,
        llvm::function_ref<const Settings &(StringRef File)> OptionsFor) {
  std::vector<Note> Lines;
  const auto Explain = [&](const AnalysisRoot &Analyzed) {
    if (Analyzed.Name == Name.ltrim(':') ||
        std::string_view(Analyzed.Name).ends_with("::" + Name.str()))
      explainRoot(ProgramIndex(Facts, OptionsFor(Analyzed.At.File)), Analyzed,
                  AsEvents, Lines);
  };

  // The set of roots hardly depends on the options, so any options will do.
  const std::vector<AnalysisRoot> Owners =
      findRoots(ProgramIndex(Facts, OptionsFor({})));
  llvm::DenseSet<const Class *> Explained;
  for (const AnalysisRoot &Next : Owners) {
    Explained.insert(Next.OfClass);
    if (Next.Kind != Owner::Installer)
      Explain(Next);
  }
  for (const Class *C : Facts.classes())
    if (!Explained.contains(C))
      Explain(AnalysisRoot(*C));
  return Lines;
}

} // namespace lifecycle
