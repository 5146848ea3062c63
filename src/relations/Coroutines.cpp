#include "relations/Coroutines.h"

namespace lifecycle {

/// The call of the coroutine whose own body contains \p Start, or null.
static const Scope *coroutineAround(const Step &Start) {
  const Scope *In = Start.In;
  while (In && !In->Of->Called)
    In = In->Parent;
  const bool HasCallback = Start.What->Body && Start.What->Body->HasCallback;
  return In && In->Of->Called->IsCoroutine && !HasCallback ? In : nullptr;
}

static const Scope *loopWithin(const Scope &Coroutine, const Step &Start) {
  return Start.In->Loop != Coroutine.Loop ? Start.In->Loop : nullptr;
}

StepList findAwaitingLoops(const RootModel &Model, const Resource &Work) {
  StepList Heads;
  if (!Work.is(ResourceKind::Timer) ||
      Model.steps().find(nullptr, Effect::Stop, anyStep))
    return Heads;
  for (const Step *Start : Work.Starts)
    if (const Scope *Coroutine = coroutineAround(*Start))
      if (const Scope *Loop = loopWithin(*Coroutine, *Start))
        Heads.push_back(&Start->Owner->Steps[Loop->Begin]);
  return Heads;
}

const Step *findAfterSuspension(const Resource &Work, StepFilter Accept) {
  for (const Step *Start : Work.Starts) {
    const Scope *Coroutine = coroutineAround(*Start);
    if (!Coroutine)
      continue;
    const Scope *Loop = loopWithin(*Coroutine, *Start);
    for (size_t I = Loop ? Loop->Begin : Start->Index + 1; I < Coroutine->End;
         ++I)
      if (const Step &S = Start->Owner->Steps[I]; Accept(S))
        return &S;
  }
  return nullptr;
}

} // namespace lifecycle
