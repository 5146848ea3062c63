// The sequences of method calls over which one resource's paths are followed.
#pragma once

#include "model/ResultTable.h"
#include "relations/HandleState.h"

namespace lifecycle {

/// Follows one resource through the calls that its owner is certain to receive:
/// a constructor, one start, and the shutdown.
class Scenarios {
public:
  Scenarios(const RootModel &Model, const Resource &R, const Bindings &Bound,
            const Step &End, bool AsLocal = false);

  void run();
  Verdict skipped() const;
  Verdict invalid() const;

private:
  PathStates construct();
  void tryWithoutStart(const EntryPoint &Constructor, PathStates Made);
  void tryFreeWithoutStart();
  void tryDestroying(PathStates Unstarted, const EntryPoint &Destructor);
  void noteStarted(const PathStates &Returned);
  PathStates afterSetUp(PathStates Made, const EntryPoint &Start) const;
  void tryStart(const EntryPoint &Start, PathStates Made);
  void tryAfterMaker(const EntryPoint &Maker, const EntryPoint &Start);
  void tryRestart(const EntryPoint &Restart);
  void tryChangeOfState(const EntryPoint &Change);
  void tryWork(const EntryPoint &Body);
  void trySequence();
  void blameStart(const PathStates &Returned);
  void blameCertainSkip(const PathStates &Suspects, const PathStates &Exits);
  void listLeakingExits(const HandleState::Outcome &Result);
  void listLeakingIterations(SkippedEnd &Overwritten) const;
  std::optional<SkippedEnd> findOverwrite() const;
  bool onlyLeaks(const HandleState::Invalid &Call) const;
  void tryExits(const PathStates &Exited);
  void shutDown(const PathState &From, bool HasReportedFailure);
  PathStates survivors(PathStates From,
                       llvm::ArrayRef<const EntryPoint *> Sequence);
  bool isEarlyExit(const PathState &Left) const;
  bool isTriedByDestructor() const;
  bool isInPartMadeLater() const;
  bool isLeftByThrow() const;
  void blame(const PathState &Left, const Trail *Since);
  void discardInvalid(
      size_t From,
      llvm::function_ref<bool(const HandleState::Invalid &)> IsUnsure);
  bool starts(const EntryPoint &T) const { return Relevant.starts(*T.Root); }
  Verdict unlessUnsure(Location At) const;

  const RootModel &Model;
  const Resource &R;
  const Step &End;
  const std::vector<const EntryPoint *> Methods;
  mutable Slice Relevant;
  HandleState Flow;
  const bool AsLocal;
  std::optional<SkippedEnd> Skipped;
  /// The condition behind which an unsure path skips the end.
  Location MaySkipAt;
  /// The states in which the resource is left running by the first constructor
  /// or method that starts it.
  PathStates Started;
};

/// Whether \p Method is named like a restart, which is called while work runs.
bool isNamedRestart(const RootModel &Model, const EntryPoint &Method);

} // namespace lifecycle
