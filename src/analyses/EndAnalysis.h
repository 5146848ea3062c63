// What the shutdown does about one resource.
#pragma once

#include "analyses/Behaviour.h"

namespace lifecycle {

/// Whether \p S is an escape through which unseen code can get at \p Target.
bool reaches(const Step &S, const Place *Target);

/// Whether code that is given the subject can get at \p P only by calling its
/// methods, all of which are seen.
bool isSealed(const SubjectModel &Model, const Place *P);

/// The named stop beside the named start that leads to \p Start, or null.
const Trace *pairedStop(const SubjectModel &Model, const Step &Start);

class EndAnalysis {
public:
  enum Extent : uint8_t { WithDestructor, NamedMethodsOnly };

  EndAnalysis(const SubjectModel &Model, const Resource &R,
              Extent By = WithDestructor);
  /// The extent that the options ask for.
  static Extent extentFor(const SubjectModel &Model, const Resource &R);

  /// The step that ends it, or asks it to end.
  const Step *stop() const { return Stop; }
  /// The steps that wait for it, in the shutdown methods themselves. Work that
  /// other work joins is awaited where that work is.
  const StepList &waits() const { return Waits; }
  bool isAwaited() const { return !Waits.empty() || AwaitedIndirectly; }
  /// The detach that loses the handle; a fallback beside a wait does not.
  const Step *detach() const { return Detach; }
  /// The step that lets unseen code end it, so that nothing may be reported.
  const Step *unseen() const { return Unseen; }

  /// Whether shutdown can leave a run of it in flight, if it does not wait.
  bool needsWait() const;
  /// Whether the only waits are in methods that do nothing but wait, for an end
  /// that nothing can bring about.
  bool isAwaitedInVain() const;
  /// The named stop, beside the named start, that leaves it running.
  const Trace *leftRunningBy() const;

private:
  bool counts(const Step &S, unsigned Depth = 0) const;
  const Step *findStop() const;
  const Step *findFlagStop() const;
  void findWaits(const Place *Handle, unsigned Depth);
  const Step *findUnseen(StepFilter Among = anyStep) const;
  bool isCounted() const;
  bool mustBeJoined() const;
  bool isBeyondOthers() const;

  const SubjectModel &Model;
  const Resource &R;
  Extent By;
  const Step *Stop = nullptr;
  StepList Waits;
  bool AwaitedIndirectly = false;
  const Step *Detach = nullptr;
  const Step *Unseen = nullptr;
};

} // namespace lifecycle
