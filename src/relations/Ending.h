// What the shutdown does about one resource.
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

  /// The step that ends it, or asks it to end.
  const Step *stop() const { return Stop; }
  /// The steps that wait for it, in the shutdown methods themselves. Work that
  /// other work joins is awaited where that work is.
  const StepList &waits() const { return Waits; }
  bool isJoined() const {
    return !Waits.empty() || AwaitedIndirectly || AwaitedByHandshake;
  }
  /// These say why it is ended, and why it is over in time.
  Proof proofOfEnd() const;
  Proof proofOfWait() const;
  /// The detach that loses the handle; a fallback beside a wait does not.
  const Step *detach() const { return Detach; }
  /// Why someone else may end it, or wait for it. Of the shutdown's calls, only
  /// those that \p Among takes are asked.
  std::optional<Doubt> doubt(StepFilter Among = anyStep) const;

  /// Whether shutdown can leave a run of it in flight, if it does not wait.
  bool needsWait() const;
  /// Whether the only waits are in methods that do nothing but wait, for an end
  /// that nothing can bring about.
  bool isAwaitedInVain() const;
  /// The call by which a base's destructor means to end it, if only an override
  /// does so, which that call no longer reaches.
  const Item *findStopThatMissesOverride() const;

private:
  bool counts(const Step &S) const {
    return ShutdownOf{Model, R, By == WithDestructor}.includes(S);
  }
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
  const Step *Stop = nullptr;
  StepList Waits;
  bool AwaitedIndirectly = false;
  bool AwaitedByHandshake = false;
  bool IsStopAssumed = false;
  const Step *Detach = nullptr;
};

} // namespace lifecycle
