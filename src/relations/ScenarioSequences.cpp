// Follows a resource through a program or a single function, whose calls come
// in a known order.

#include "relations/Identity.h"
#include "relations/Scenarios.h"
#include "relations/TaskBehaviour.h"

namespace lifecycle {

/// Follows the handlers that were registered with atexit() before each exit().
void Scenarios::tryExits(const PathStates &Exited) {
  for (const EntryPoint *Handler : Methods) {
    PathStates Registered;
    llvm::copy_if(Exited, std::back_inserter(Registered),
                  [&](const PathState &State) {
                    return State.Variables.contains(Handler->Root);
                  });
    if (!Registered.empty())
      Flow.follow(*Handler, Stage::Shutdown, std::move(Registered));
  }
}

void Scenarios::trySequence() {
  HandleState::Outcome Result =
      Flow.follow(Model.last(), Stage::Start, {PathState()});
  if (AsLocal && &End == &R.start())
    return blameStart(Result.Returned);
  // A program leaves other cleanup to process exit, and an exception that
  // leaves main is fatal anyway.
  for (const PathState &Left : Flow.Abandoned)
    if (!Model.Analyzed.isProgram() || !Left.Path ||
        Left.Path->Taken.Kind != PathStep::Throws)
      blame(Left, nullptr);
  const auto UsesLocal = [&](const Step &S) {
    return accessesRoot(Model, S) && S.where()->topMember()->Declared &&
           !S.where()->topMember()->Declared->isIndirect();
  };
  tryExits(Result.Exited);
  if (AsLocal || (!Model.Analyzed.isProgram() && R.canBeJoined() &&
                  R.findInBody(UsesLocal)))
    for (const PathState &Left :
         llvm::concat<PathState>(Result.Returned, Result.Thrown))
      blame(Left, nullptr);
  PathStates Exits = Flow.Abandoned;
  llvm::append_range(Exits,
                     llvm::concat<PathState>(Result.Returned, Result.Thrown));
  blameCertainSkip(AsLocal ? Exits : Flow.Abandoned, Exits);
  if (AsLocal && Skipped)
    listLeakingExits(Result);
}

} // namespace lifecycle
