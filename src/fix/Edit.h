#pragma once

#include "facts/Facts.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <string>

namespace lifecycle {

/// Replaces Length bytes with Text.
struct Edit {
  Location At;
  uint32_t Length = 0;
  std::string Text;
};

/// Edits that are applied together or not at all. Empty if no fix is certain.
using Fix = std::vector<Edit>;

/// Returns the text that the facts were extracted from. It is thread-safe.
using TextSource = llvm::function_ref<StringRef(StringRef File)>;

} // namespace lifecycle
