// Whether a program runs until it is told to end, and what SIGTERM does to it.
#pragma once

#include "analyses/Behaviour.h"

namespace lifecycle {

/// The step of main that does not return unless a signal helps, or null.
const Step *findBlockingPoint(const SubjectModel &Program);

struct SignalPath {
  enum Form : uint8_t {
    Orderly,
    /// Evidence is a call whose body, which is not seen, may install a handler.
    Unseen,
    NoHandler,
    /// Others are handled; Evidence is one of them.
    OtherSignalsOnly,
    TooLate,
    NeverAwaited,
    OnlyExits,
    /// Evidence writes a flag that nothing reads, or is the idle handler.
    NoEffect,
    HooksNotEnabled,
  };
  Form Kind = Orderly;
  const Step *Evidence = nullptr;
};

/// Follows SIGTERM through a program that blocks at \p Blocks.
SignalPath followTermination(const SubjectModel &Program, const Step &Blocks);

/// Whether the signal that \p Watch asks for leads to an orderly end.
bool endsInOrder(const SubjectModel &Program, const Step &Watch,
                 const Step &Blocks);

} // namespace lifecycle
