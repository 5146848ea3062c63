#include "checks/ShutdownHangCheck.h"
#include "fix/Fixes.h"

namespace lifecycle {

void findHangs(const RootModel &Model, const std::deque<Task> &Tasks,
               ResultTable &Results) {
  if (!reachesShutdown(Model))
    return;
  for (const Task &Next : Tasks)
    if (const std::optional<Verdict> Released = findReleasers(Next))
      Results.add(Obligation::AbleToFinish, Next.Work, *Released);
}

static StringRef shapeOf(Hang::Form Kind) {
  static constexpr llvm::StringLiteral Shapes[] = {
      "endless-loop",        "run-skipped",      "request-skipped",
      "request-overwritten", "never-woken",      "woken-in-vain",
      "only-one-woken",      "lost-wake-up",     "sleeps-untested",
      "woken-too-early",     "fleeting-wake-up", "loop-kept-busy",
      "join-under-mutex"};
  static_assert(std::size(Shapes) == Hang::HeldMutex + 1);
  return Shapes[Kind];
}

namespace {
struct HangWording {
  std::string Fault;
  std::string AtStuck;
  std::string AtCause;
};
} // namespace

static std::string describeLoop(const RootModel &Model, const Step &Head) {
  for (const AccessPath *Tested : testedBy(Head.What->Until))
    if (isFlag(Model, Tested) && !Tested->name().empty())
      return "nothing before the wait changes " + quoted(Tested) +
             " so that this loop ends";
  return "nothing before the wait ends this loop";
}

static HangWording wordingOf(const RootModel &Model, const Hang &Found) {
  if (Found.Kind == Hang::EndlessLoop)
    return {", which is never told to leave its loop",
            describeLoop(Model, *Found.Stuck), ""};
  if (Found.Kind == Hang::RunSkipped)
    return {", which is not told to leave its loop if the start fails",
            "only a signal ends this loop",
            "after a failed start, the program does not wait here for one"};
  if (Found.Kind == Hang::RequestSkipped)
    return {", which one path does not tell to leave its loop",
            "only a change of " + quoted(Found.Cause->where()) +
                " ends this loop",
            "a path to the wait passes this by"};
  if (Found.Kind == Hang::RequestOverwritten)
    return {", which can overwrite the request to stop",
            "it then stays in this loop",
            "it sets " + quoted(Found.Cause->where()) +
                " here, perhaps after the shutdown has; set it before the "
                "thread is started"};
  const std::string On = quoted(Found.Stuck->where());
  const std::string Sleeps = "it sleeps on " + On + " here";
  switch (Found.Kind) {
  case Hang::EndlessLoop:
  case Hang::RunSkipped:
  case Hang::RequestSkipped:
  case Hang::RequestOverwritten:
  case Hang::NeverWoken:
    break;
  case Hang::WokenInVain:
    return {", which goes back to sleep when it is woken",
            Sleeps + "; test the stop flag in this wait",
            "it is woken here, but what it waits for has not changed"};
  case Hang::OnlyOneWoken:
    return {", but only one of the sleepers on " + On + " is woken", Sleeps,
            "wake all of them here"};
  case Hang::LostWakeUp:
    return {", which can miss its wake-up", Sleeps,
            quoted(Found.Cause->where()) + " is written without " +
                quoted(Found.Stuck->What->Source->representative()) +
                " here; hold it for this write"};
  case Hang::SleepsUntested:
    return {", which can miss its wake-up",
            Sleeps + "; test " + quoted(Found.Cause->where()) +
                " under the lock first",
            "it is told to stop here, perhaps just before it sleeps"};
  case Hang::WokenTooEarly:
    return {", which can go back to sleep before it is told to stop", Sleeps,
            quoted(Found.Cause->where()) +
                " is set here, after the last wake-up; set it first"};
  case Hang::FleetingWakeUp:
    return {", which can miss its wake-up", Sleeps,
            "this wakes it only if it already sleeps"};
  case Hang::KeptBusy:
    return {", whose event loop never runs out of work",
            "it runs " + On + " here",
            "this " + Found.Cause->What->Resource->Name +
                " keeps the loop running; end it before the wait"};
  case Hang::HeldMutex:
    return {" while holding " + On + ", which it needs",
            "it locks " + On + " here; release that before the wait", ""};
  }
  const bool IsNamed =
      Found.Stuck->where() && !Found.Stuck->where()->name().empty();
  const std::string Blocks = IsNamed ? "it blocks on " + On : "it blocks";
  return {", which is blocked and never woken",
          Blocks + " here; wake it before the wait",
          "it is told to stop here, but does not see that in its sleep"};
}

void checkShutdownHang(const RootModel &Model, const ResultTable &Results,
                       Reporter &Out) {
  for (const auto &[Owed, Fault] : Results.faults<Hang>()) {
    const HangWording Words = wordingOf(Model, Fault);
    Finding &Found =
        Out.report(Fault.Wait->site(),
                   "shutdown waits for " + describe(*Owed.Of) + Words.Fault,
                   *Owed.Origin, Fault.Stuck->What->At);
    Found.Shape = shapeOf(Fault.Kind);
    Found.Edits = Fault.Kind == Hang::LostWakeUp
                      ? addLock(Model, Fault, Out.TextOf)
                      : addWakeUp(Model, Fault, Out.TextOf);
    if (Fault.Kind == Hang::LostWakeUp)
      Out.isRemovedAt(Fault.Cause->What->At);
    Found.note(Fault.Stuck->What->At, Words.AtStuck);
    if (Fault.Cause)
      Found.note(Fault.Cause->What->At, Words.AtCause);
  }
}

} // namespace lifecycle
