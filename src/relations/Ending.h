// How the shutdown stops and waits for one resource.
#pragma once

#include "model/ResultTable.h"
#include "relations/Ownership.h"
#include "relations/TaskBehaviour.h"

namespace lifecycle {

class Ending {
public:
  enum Extent : uint8_t { WithDestructor, NamedMethodsOnly };

  Ending(const RootModel &Model, const Resource &R, Extent By = WithDestructor);
  /// The extent that the options ask for.
  static Extent extentFor(const RootModel &Model, const Resource &R);

  /// The step that ends the resource, or asks it to end.
  const Step *stop() const { return Stop; }
  /// The steps in the shutdown methods that wait for the resource. If other
  /// work joins it, these are the waits for that other work.
  const StepList &waits() const { return Waits; }
  bool isJoined() const {
    return !Waits.empty() || IndirectWait || AwaitedByHandshake;
  }
  /// The proofs that the resource is ended, and that it finishes in time.
  Proof proofOfEnd() const;
  Proof proofOfWait() const;
  /// The detach that gives up the handle. A fallback for a join does not count.
  const Step *detach() const { return Detach; }
  /// Why other code may end the resource or wait for it. Of the shutdown's
  /// calls, only those that satisfy \p Among are considered.
  std::optional<Doubt> doubt(StepFilter Among = anyStep) const;

  /// Whether the work can still be running after a shutdown that does not wait.
  bool needsWait() const;
  /// Whether all the waits are in methods that only wait, and nothing can make
  /// the work end.
  bool isAwaitedInVain() const;
  /// The call by which a base's destructor tries to end the resource, if only
  /// an override ends it and the call no longer dispatches to that override.
  const Item *findStopThatMissesOverride() const;

private:
  const Step *firstWait() const {
    return Waits.empty() ? IndirectWait : Waits.front();
  }
  bool counts(const Step &S) const { return Shutdown.includes(S); }
  const Step *findStop() const;
  const Step *findStopOfHandle() const;
  const Step *findFlagStop() const;
  bool loopsWithoutExit() const;
  bool mayBeStoppedUnseen() const;
  const Step *findStopForUnseenWork() const;
  void findWaits(const AccessPath *Handle, unsigned Depth);
  std::optional<Doubt> doubtAboutIndirectEnd(StepFilter InTime) const;
  Suspects suspects() const {
    return By == NamedMethodsOnly ? Suspects::NoCallers : Suspects::Anyone;
  }
  bool mustBeJoined() const;

  const RootModel &Model;
  const Resource &R;
  Extent By;
  ShutdownOf Shutdown{Model, R, By == WithDestructor};
  const Step *Stop = nullptr;
  StepList Waits;
  /// A wait outside the shutdown methods, which the shutdown can rely on.
  const Step *IndirectWait = nullptr;
  bool AwaitedByHandshake = false;
  bool IsStopAssumed = false;
  const Step *Detach = nullptr;
};

/// The proof that \p Work ends, if all that is seen to end it is \p Join.
Proof proofByJoin(const RootModel &Model, const Resource &Work,
                  const Step &Join);

} // namespace lifecycle
