// Which object a step acts on, and where that object is destroyed.
#pragma once

#include "model/RootModel.h"

namespace lifecycle {

/// Whether \p P is the element of a container of shared pointers. All elements
/// share one access path and are added and removed over time, so the analysis
/// cannot tell which one is meant.
bool isSharedElement(const RootModel &Model, const AccessPath *P);

/// Whether \p End empties a container, or takes elements out of it.
inline bool erasesElements(const Step &End) {
  return End.does(EventKind::Write) && End.What->Rule &&
         End.What->Rule->Means == Operation::Erase;
}

/// Whether \p End nulls a pointer that was just passed to a library. The object
/// has then been released, whatever the function's name:
///
///   udev_monitor_unref(monitor);
///   monitor = NULL;
bool isReleasedAndCleared(const Step &End);

/// The steps of the shutdown that make \p P unusable: they close, free, destroy
/// or empty it. Calls that only wake its users are excluded.
StepList findEnds(const RootModel &Model, const AccessPath *P);

/// Whether \p End may act on a different object from the one that its access
/// path denotes elsewhere: on one element among many, or on a moved-from
/// object.
bool mayEndOtherObject(const RootModel &Model, const Step &End);

/// Returns the end of the outermost object that is destroyed in the same
/// statement as \p Part. The steps for an object's members come before its own.
const Step &outermostEnd(const RootModel &Model, const Step &Part);

/// Whether \p End is part of a replacement, as when a log is rotated or an
/// array grows: the access path holds a new object by the time of \p Later.
bool isReplacedBefore(const RootModel &Model, const Step &End,
                      const Step &Later);

/// The destruction, at exit, of the global that \p Use needs; null if none.
const Step *findDeathAtExit(const RootModel &Program, const Step &Use);

/// Whether \p End closes a socket that has been shut down. Every call on it
/// already fails, so the only remaining risk is reuse of its descriptor.
bool followsShutdown(const RootModel &Model, const Step &End);

/// Whether \p P is a unique pointer whose object is created with its owner, and
/// is never replaced.
bool isPimpl(const RootModel &Model, const AccessPath &P);

} // namespace lifecycle
