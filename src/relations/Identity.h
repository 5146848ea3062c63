// Which object a step acts on, and where that object dies.
#pragma once

#include "model/RootModel.h"

namespace lifecycle {

/// Whether \p P is the element of a container of shared pointers. The elements
/// are one access path, and come and go, so nothing shows which of them is
/// meant.
bool isSharedElement(const RootModel &Model, const AccessPath *P);

/// Whether \p End empties a container, or takes elements out of it.
inline bool erasesElements(const Step &End) {
  return End.does(EventKind::Write) && End.What->Rule &&
         End.What->Rule->Means == Operation::Erase;
}

/// Whether \p End clears a pointer that a library has just been given.
/// Whatever that function is called, the object is gone:
///
///   udev_monitor_unref(monitor);
///   monitor = NULL;
bool isReleasedAndCleared(const Step &End);

/// The steps of the shutdown that make \p P unfit for use: they close, free,
/// destroy or empty it. A call that only wakes its users is none of them.
StepList findEnds(const RootModel &Model, const AccessPath *P);

/// Whether \p End may well be on another object than the one that its place
/// stands for elsewhere: on one element among many, or on what is left of an
/// object that has been moved.
bool mayEndOtherObject(const RootModel &Model, const Step &End);

/// An object's members die before it does. Returns the end of the outermost
/// object that dies in the same statement as \p Part.
const Step &outermostEnd(const RootModel &Model, const Step &Part);

/// Whether \p End is half of an exchange, as when a log is rotated or an array
/// grows: the access path holds a new object by the time of \p Later.
bool isReplacedBefore(const RootModel &Model, const Step &End,
                      const Step &Later);

/// The destruction, at exit, of the global that \p Use needs; null if none.
const Step *findDeathAtExit(const RootModel &Program, const Step &Use);

/// Whether \p End closes a socket that has been shut down. Every call on it
/// fails already, so only the reuse of its number is left to fear.
bool followsShutdown(const RootModel &Model, const Step &End);

} // namespace lifecycle
