// The orders of calls in which one resource's paths are followed.
#pragma once

#include "analyses/StatusFlow.h"
#include "model/Ledger.h"

namespace lifecycle {

/// Puts one resource through the calls that its owner is sure to get: a
/// constructor, one start, and the shutdown.
class Trial {
public:
  Trial(const SubjectModel &Model, const Resource &R, const Bindings &Bound,
        const Step &End);

  void run();
  Verdict skipped() const;
  Verdict invalid() const;

private:
  PathStates construct();
  void noteStarted(const PathStates &Returned);
  PathStates afterSetUp(PathStates Made, const Trace &Start) const;
  void tryStart(const Trace &Start, const PathStates &Made);
  void tryRestart(const Trace &Restart);
  void tryWork(const Trace &Body);
  void trySequence();
  void shutDown(const PathState &From, bool HasReportedFailure);
  PathStates survivors(PathStates From, llvm::ArrayRef<const Trace *> Sequence);
  void blame(const PathState &Left, const Trail *Since);
  void discardInvalid(
      size_t From,
      llvm::function_ref<bool(const StatusFlow::Invalid &)> IsUnsure);
  bool starts(const Trace &T) const { return Relevant.starts(*T.Root); }
  Verdict otherwise() const;

  const SubjectModel &Model;
  const Resource &R;
  const Step &End;
  const std::vector<const Trace *> Methods;
  mutable Slice Relevant;
  StatusFlow Flow;
  std::optional<SkippedEnd> Skipped;
  /// The states in which the first constructor or method that starts it leaves
  /// it running.
  PathStates Started;
};

/// Whether \p Method is named as one that is called while its work runs.
bool isNamedRestart(const SubjectModel &Model, const Trace &Method);

} // namespace lifecycle
