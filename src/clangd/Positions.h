// Converts between byte offsets and LSP positions (line and character).

#pragma once

#include "llvm/Support/JSON.h"
#include <optional>

namespace lifecycle {

/// The code unit in which a position's `character` field is counted.
enum class Encoding : uint8_t { Utf8, Utf16, Utf32 };

llvm::json::Value positionAt(llvm::StringRef Text, size_t Offset,
                             Encoding Units);

/// A position past the end of its line, or of the text, is clamped to that end.
size_t offsetOf(llvm::StringRef Text, const llvm::json::Value &Position,
                Encoding Units);

/// Maps \p Offset in \p Old to the same place in the edited text \p New.
/// Returns nullopt if it lies between the first change and the last.
std::optional<size_t> carryOver(size_t Offset, llvm::StringRef Old,
                                llvm::StringRef New);

} // namespace lifecycle
