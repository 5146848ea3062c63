// Offsets in a text, and the lines and characters by which editors name them.

#pragma once

#include "llvm/Support/JSON.h"
#include <optional>

namespace lifecycle {

/// What a position's character counts.
enum class Encoding : uint8_t { Utf8, Utf16, Utf32 };

llvm::json::Value positionAt(llvm::StringRef Text, size_t Offset,
                             Encoding Units);

/// A position beyond its line, or beyond the text, is at the end of that.
size_t offsetOf(llvm::StringRef Text, const llvm::json::Value &Position,
                Encoding Units);

/// Where \p Offset lies once \p Old has been edited into \p New. Nothing if it
/// lies between the first change and the last.
std::optional<size_t> carryOver(size_t Offset, llvm::StringRef Old,
                                llvm::StringRef New);

} // namespace lifecycle
