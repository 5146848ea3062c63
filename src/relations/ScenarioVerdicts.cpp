// Turns the paths that the scenarios have followed into verdicts.
#include "relations/Scenarios.h"

namespace lifecycle {

Verdict Scenarios::unlessUnsure(Location At) const {
  if (Flow.isExhausted())
    return Doubt{Reason::Limit, R.start().site(), {}};
  return At ? Verdict(Doubt{Reason::UnknownGuard, At, {}}) : Proof{&End};
}

/// Whether the handle's own destructor ends \p R, which no path can skip.
static bool endsByItsDestructor(const RootModel &Model, const Resource &R) {
  return Model.steps().find(
      R.Handle, R.canBeJoined() ? Effect::Wait : Effect::Stop | Effect::Close,
      [&](const Step &S) {
        return S.Owner == &Model.last() && S.isByDestructor() &&
               !S.isConditional();
      });
}

Verdict Scenarios::skipped() const {
  if (const std::optional<SkippedEnd> Overwritten = findOverwrite())
    return *Overwritten;
  // Work that ends its own handle may have done so on the path that skips.
  const Step *ByCallback = Model.steps().find(
      R.Handle, Effect::Stop | Effect::Close | Effect::Wait | Effect::Detach,
      [](const Step &S) {
        return S.Owner->Kind == EntryPoint::Callback || S.In->isDeferred();
      });
  const Step *ByOtherMethod = Model.steps().find(
      R.Handle, R.canBeJoined() ? Effect::Wait : Effect::Stop | Effect::Close,
      [&](const Step &S) {
        return S.Owner->Kind == EntryPoint::Method && !S.Owner->isShutdown() &&
               S.Owner->CalledFromOutside && !starts(*S.Owner) &&
               S.What->At != End.What->At;
      });
  if (const Step *Other = ByCallback ? ByCallback : ByOtherMethod;
      Skipped && Other)
    return Doubt{Reason::UnknownGuard, Other->What->At, {}};
  if (Skipped)
    return *Skipped;
  return endsByItsDestructor(Model, R) ? Proof{&End} : unlessUnsure(MaySkipAt);
}

/// Whether \p Start is in the constructor of the part that holds \p R.
static bool isInPartsConstructor(const Step &Start, const Resource &R) {
  for (const Scope *In = Start.In; In; In = In->Parent)
    if (In->Of->Called && In->Of->Called->Name == ConstructorName &&
        In->Of->Receiver && In->Of->Receiver->representative()->Parent &&
        R.Handle->isWithin(In->Of->Receiver->representative()))
      return true;
  return false;
}

Verdict Scenarios::invalid() const {
  // A path that did not start the resource did not construct the part that
  // holds it, so that part's destructor does not run.
  const bool StartsWithPart = (isInPartMadeLater() || R.Handle->isStatic() ||
                               Model.Analyzed.isSequence()) &&
                              llvm::all_of(R.Starts, [&](const Step *Start) {
                                return isInPartsConstructor(*Start, R);
                              });
  Location MayBeAt;
  for (const HandleState::Invalid &Call : Flow.InvalidCalls) {
    if (StartsWithPart && Call.Fault.Kind == InvalidCall::NeverStarted)
      continue;
    if (!Call.Before.Unsure && onlyLeaks(Call))
      continue;
    if (!Call.Before.Unsure)
      return Call.Fault;
    MayBeAt = MayBeAt ? MayBeAt : Call.Before.Unsure->At;
  }
  return unlessUnsure(MayBeAt);
}

} // namespace lifecycle
