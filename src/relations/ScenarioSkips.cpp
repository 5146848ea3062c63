// Picks, among the paths that leave a resource running, the exit to report.

#include "relations/Scenarios.h"
#include <set>

namespace lifecycle {

static bool anyPart(const Term &Guess,
                    llvm::function_ref<bool(const Term &)> Matches) {
  bool Found = false;
  forEachTerm(Guess, [&](const Term &Part) { Found |= Matches(Part); });
  return Found;
}

/// Whether the last thing that the path has guessed is the result of a call
/// that does not fail on a valid handle.
static bool followsReliableCall(const PathState &Left) {
  for (const Trail *Last = Left.Path.get(); Last; Last = Last->Before.get())
    if (Last->Guess)
      return anyPart(*Last->Guess,
                     [](const Term &Part) { return Part.IsReliable; });
  return false;
}

/// Whether the path has tested the result of a library's function since
/// \p Start.
static bool hasTestedLibraryCall(const PathState &Left, const Step &Start) {
  const auto IsResult = [&](const Term &Part) {
    return Part.Call && Part.Call->InLibrary && !Part.Call->IsMethod &&
           Part.Call != Start.What->Call;
  };
  for (const Trail *Last = Left.Path.get();
       Last && Last->Taken.Kind != PathStep::Starts; Last = Last->Before.get())
    if (Last->Guess && anyPart(*Last->Guess, IsResult))
      return true;
  return false;
}

/// Whether the path exits by a statement of the function under analysis, after
/// the open has succeeded and before the descriptor's last use.
bool Scenarios::isEarlyExit(const PathState &Left) const {
  // If no test of the open is understood, one that is not may lead here.
  const bool IsOpen =
      Relevant.isGuard(R.start().What->Outcome) || R.canBeJoined()
          ? !Left.isStartUntested()
          : hasTestedLibraryCall(Left, R.start());
  const PathStep &Last = Left.Path->Taken;
  return (Last.Kind == PathStep::Returns || Last.Kind == PathStep::Throws ||
          Last.At == Left.LeftAt) &&
         Last.Name == Model.Analyzed.Name && Last.At < End.site() && IsOpen;
}

/// Records as a fault the first skipping step after \p Since and the start.
void Scenarios::blame(const PathState &Left, const Trail *Since) {
  if (Left.Is != Status::Running)
    return;
  if (Left.Unsure) {
    MaySkipAt = MaySkipAt ? MaySkipAt : Left.Unsure->At;
    return;
  }
  const Trail *Skip = nullptr;
  for (const Trail *Last = Left.Path.get();
       Last && Last != Since && Last->Taken.Kind != PathStep::Starts;
       Last = Last->Before.get())
    Skip = Last->Skips ? Last : Skip;
  if (AsLocal)
    Skip = isEarlyExit(Left) ? Left.Path.get() : nullptr;
  // With no step to blame there is no finding, but no proof either.
  if (!Skip && !AsLocal && !MaySkipAt)
    MaySkipAt = R.start().site();
  const bool IsUnlikely = !R.canBeJoined() && followsReliableCall(Left);
  if (!Skip || (Skipped && (IsUnlikely || !Skipped->NeedsUnlikelyFailure)))
    return;
  Skipped = {Skip->Taken, &End, Left.witness()};
  Skipped->NeedsUnlikelyFailure = IsUnlikely;
}

/// With no end anywhere, the start is at fault if the function can return.
void Scenarios::blameStart(const PathStates &Returned) {
  const auto IsOpen = [](const PathState &Left) {
    return Left.Is == Status::Running || Left.Is == Status::HandedOn;
  };
  if (llvm::any_of(Returned, IsOpen))
    Skipped = {
        {PathStep::Returns, End.What->At, Model.Analyzed.Name}, &End, {}};
}

/// Whoever wrote an exit expects some path to reach it. If the resource is
/// running on all paths to it, it does not matter which of them are feasible.
void Scenarios::blameCertainSkip(const PathStates &Suspects,
                                 const PathStates &Exits) {
  for (const PathState &Left : Suspects) {
    const auto AlsoSkips = [&](const PathState &Other) {
      return Other.LeftAt != Left.LeftAt ||
             (Other.Is == Status::Running && !Other.isStartUntested());
    };
    if (Skipped || !Left.LeftAt || !Left.Path || !isEarlyExit(Left) ||
        !llvm::all_of(Exits, AlsoSkips))
      continue;
    Skipped = {Left.Path->Taken, &End, Left.witness()};
    Skipped->NeedsUnlikelyFailure = followsReliableCall(Left);
  }
}

void Scenarios::listLeakingExits(const HandleState::Outcome &Result) {
  PathStates All = Result.Returned;
  llvm::append_range(All, Result.Thrown);
  std::set<Location> Exits;
  for (const PathState &Left : All)
    if (Left.Is == Status::Running && Left.Path && isEarlyExit(Left))
      Exits.insert(Left.Path->Taken.At);
  Skipped->Exits.assign(Exits.begin(), Exits.end());
  Skipped->IsAlwaysOpen = llvm::all_of(All, [&](const PathState &Left) {
    return Left.Is == Status::Running || !Exits.contains(Left.LeftAt);
  });
}

void Scenarios::listLeakingIterations(SkippedEnd &Overwritten) const {
  const auto Leaks = [](const PathState &State) {
    return State.Is == Status::Running && !State.Unsure;
  };
  const auto IsOpen = [](const PathState &State) {
    return State.Is == Status::Running;
  };
  Overwritten.IsAlwaysOpen = true;
  for (const auto &[At, States] : Flow.Repeated) {
    if (llvm::none_of(States, Leaks))
      continue;
    Overwritten.IsAlwaysOpen &= llvm::all_of(States, IsOpen);
    if (At)
      Overwritten.Exits.push_back(At);
    else
      Overwritten.LeaksAtEndOfLoop = true;
  }
}

/// A client that is overwritten is leaked, whereas a thread aborts the process.
bool Scenarios::onlyLeaks(const HandleState::Invalid &Call) const {
  return Call.Fault.Kind == InvalidCall::Overwrites && !R.canBeJoined();
}

/// Finds a start that overwrites the open client, on the likeliest path.
std::optional<SkippedEnd> Scenarios::findOverwrite() const {
  std::optional<SkippedEnd> Found;
  for (const HandleState::Invalid &Call : Flow.InvalidCalls) {
    if (!onlyLeaks(Call) || Call.Before.Unsure)
      continue;
    const bool IsUnlikely = followsReliableCall(Call.Before);
    if (Found && (IsUnlikely || !Found->NeedsUnlikelyFailure))
      continue;
    Found = {{PathStep::Starts, Call.Fault.Site}, &End, Call.Fault.Path};
    Found->NeedsUnlikelyFailure = IsUnlikely;
  }
  if (Found)
    listLeakingIterations(*Found);
  return Found;
}

} // namespace lifecycle
