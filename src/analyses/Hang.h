// Whether work can end while the shutdown waits for it.
#pragma once

#include "analyses/Sequence.h"

namespace lifecycle {

struct Hang {
  enum Form : uint8_t {
    EndlessLoop,
    NeverWoken,
    /// It is woken, finds nothing changed, and sleeps again.
    WokenInVain,
    /// Cause wakes one sleeper of several.
    OnlyOneWoken,
    /// Cause sets the flag without the sleeper's mutex.
    LostWakeUp,
    /// Cause starts what keeps the event loop from returning.
    KeptBusy,
    /// The waiter holds the mutex that Stuck takes.
    HeldMutex,
  };
  Form Kind = EndlessLoop;
  const Step *Wait = nullptr;
  /// Where the work stands still.
  const Step *Stuck = nullptr;
  const Step *Cause = nullptr;
  /// For NeverWoken: a wake-up after Cause is all that is missing.
  bool OnlyLacksWakeUp = false;
};

std::optional<Hang> findHang(const SubjectModel &Model, const Resource &Work);

/// Whether a wait for \p Work right after \p Last, with \p Held locked, is sure
/// to return, counting only on the steps that \p Helps takes. Unlike the rest
/// of the model, it takes what is unknown as a no.
bool isSureToEnd(const SubjectModel &Model, const Resource &Work,
                 const Step &Last, const LockSet &Held,
                 StepFilter Helps = anyStep);

/// Whether a hang already accounts for the way in which \p P ends.
bool causesHang(const SubjectModel &Model, const Place *P);

} // namespace lifecycle
