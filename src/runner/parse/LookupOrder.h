// Checks that name lookup would give the same results in another include order.
#pragma once

#include "runner/parse/NameUses.h"
#include <optional>

namespace lifecycle {

/// \p Names were looked up in the order of \p Trace. Returns a Misfit if one
/// may resolve differently when the text is read in the order \p Alone.
/// \p Extracted are the declarations that the facts describe.
std::optional<Misfit>
findChangedLookup(const NameUses &Names, const IncludeTrace &Trace,
                  const ReadingOrder &Alone,
                  llvm::ArrayRef<const clang::Decl *> Extracted);

} // namespace lifecycle
