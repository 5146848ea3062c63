// Whether code that is not followed could act on an access path.
#pragma once

#include "model/Doubt.h"

namespace lifecycle {

enum class Suspects : uint8_t {
  /// Any code that holds the access path, whenever it runs, and the calls that
  /// run early enough.
  Anyone,
  /// Like Anyone, without code that could only call another method of the root.
  NoCallers,
  /// Like Anyone, without the functions that can only name a global.
  Holders,
  CallsInTime,
};

/// Why code that is not followed may do \p A to \p P, or nullopt if it cannot.
/// \p InTime selects the calls that run early enough to matter.
std::optional<Doubt> doubtAbout(const RootModel &Model, const AccessPath &P,
                                Action A, StepFilter InTime,
                                Suspects Who = Suspects::Anyone);

/// The same, for a part that is ended by a call of one of its \p Remedies.
std::optional<Doubt> doubtAbout(const RootModel &Model, const AccessPath &Part,
                                llvm::ArrayRef<const Callee *> Remedies,
                                StepFilter InTime);

/// Returns a doubt if code that failed to parse names \p P anywhere.
std::optional<Doubt> doubtFromUnparsedCode(const RootModel &Model,
                                           const AccessPath &P);

/// Whether \p Call, which was not followed, is known to start, end, wake and
/// wait for nothing.
bool isInert(const RootModel &Model, const Event &Call);

/// The doubt caused by the call or the escape at \p S.
Doubt doubtAt(const Step &S);

} // namespace lifecycle
