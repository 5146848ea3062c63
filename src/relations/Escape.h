// Whether code that is not followed could act on an access path.
#pragma once

#include "model/Doubt.h"

namespace lifecycle {

enum class Suspects : uint8_t {
  /// Any code that holds the access path, at any time, and the calls that come
  /// in time.
  Anyone,
  /// The same, less those who could only call another of the root's methods.
  NoCallers,
  /// The same as Anyone, less the functions that can only name a global.
  Holders,
  CallsInTime,
};

/// Why code outside the steps may do \p A to \p P, or nothing if it cannot.
/// \p InTime takes the calls that would do it soon enough to matter.
std::optional<Doubt> doubtAbout(const RootModel &Model, const AccessPath &P,
                                Action A, StepFilter InTime,
                                Suspects Who = Suspects::Anyone);

/// The same, for a part that is ended by a call of one of its \p Remedies.
std::optional<Doubt> doubtAbout(const RootModel &Model, const AccessPath &Part,
                                llvm::ArrayRef<const Callee *> Remedies,
                                StepFilter InTime);

/// Whether code that did not parse names \p P, wherever that code stands.
std::optional<Doubt> doubtFromUnparsedCode(const RootModel &Model,
                                           const AccessPath &P);

/// Whether \p Call, which was not followed, is known to start, end, wake and
/// wait for nothing.
bool isInert(const RootModel &Model, const Event &Call);

/// The doubt that the call, or the hand-over, at \p S raises.
Doubt doubtAt(const Step &S);

} // namespace lifecycle
