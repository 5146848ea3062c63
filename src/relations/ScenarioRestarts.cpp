// Follows a second start of a resource that is already running.

#include "relations/ConditionSolver.h"
#include "relations/Order.h"
#include "relations/Scenarios.h"

namespace lifecycle {

bool isNamedRestart(const RootModel &Model, const EntryPoint &Method) {
  return Method.Visibility == Access::Public &&
         beginsWithWord(Method.Name, Model.Index.Libraries.words().Restarts);
}

/// Whether \p Method tells the loop of \p Thread to end, and then starts it
/// anew.
static bool requestsStopFirst(const RootModel &Model, const Resource &Thread,
                              const EntryPoint &Method) {
  const Step *Head =
      Thread.findInBody([](const Step &S) { return S.does(EventKind::Loop); });
  return Head && llvm::any_of(Method.Steps, [&](const Step &S) {
           const auto Precedes = [&](const Step &Start) {
             return mayReach(Start, S);
           };
           return S.does(EventKind::Write) &&
                  isSettledBy(S, *Head->What->Until, true) &&
                  !S.isConditional() &&
                  !Model.steps().find(Thread.Handle, Effect::Start, Precedes);
         });
}

/// Assumes a second call of a start method only if the method is meant for
/// that: its name says so, or it first stops or ends the earlier run.
void Scenarios::tryRestart(const EntryPoint &Restart) {
  const auto FindEnd = [&](StepFilter Accept) {
    return Model.steps().find(R.Handle, Effect::Wait | Effect::Detach, Accept);
  };
  const bool EndsFirst =
      FindEnd([&](const Step &S) { return S.Owner == &Restart; });
  const bool IsNamedSo =
      isNamedRestart(Model, Restart) && !FindEnd([](const Step &S) {
        return S.Owner->Kind != EntryPoint::Destructor;
      });
  const bool IsMeantSo = IsNamedSo || requestsStopFirst(Model, R, Restart);
  if (!EndsFirst && !IsMeantSo)
    return;
  const size_t Invalid = Flow.InvalidCalls.size();
  Flow.follow(Restart, Stage::Start, Started);
  Flow.Abandoned.clear();
  // A caller may know that the previous run is over, but cannot know that it
  // has ended by itself.
  const auto IsByWork = [](const PathStep &Taken) {
    return Taken.Kind == PathStep::WorkWrites;
  };
  discardInvalid(Invalid, [&](const HandleState::Invalid &Call) {
    return Call.Fault.Kind != InvalidCall::Overwrites ||
           (!IsMeantSo && llvm::none_of(Call.Fault.Path, IsByWork));
  });
}

/// If the function that makes a struct always starts the resource, every other
/// function that starts it finds it running.
void Scenarios::tryAfterMaker(const EntryPoint &Maker,
                              const EntryPoint &Start) {
  const size_t Invalid = Flow.InvalidCalls.size();
  PathStates Made = Flow.follow(Maker, Stage::Start, {PathState()}).Returned;
  llvm::erase_if(
      Made, [](const PathState &State) { return State.Is != Status::Running; });
  Flow.follow(Start, Stage::Start, std::move(Made));
  Flow.Abandoned.clear();
  discardInvalid(Invalid, [](const HandleState::Invalid &Call) {
    return Call.Fault.Kind != InvalidCall::Overwrites;
  });
}

} // namespace lifecycle
