// Tells the labels of a case from its prose, and from their own misspellings.
#pragma once

#include "llvm/ADT/StringRef.h"
#include <optional>
#include <vector>

namespace lifecycle::test {

/// A comment of the form `// key: value`, whose key the harness knows.
struct Label {
  llvm::StringRef Key;
  llvm::StringRef Value;
};

/// What follows each `//` of \p Line, up to the next.
std::vector<llvm::StringRef> commentsIn(llvm::StringRef Line);

std::optional<Label> readLabel(llvm::StringRef Comment);

/// Whether \p Comment, which is no label, was probably meant as one. Taken for
/// prose, it would let its case pass without checking what it says.
bool resemblesLabel(llvm::StringRef Comment);

/// \p Name is without `lifecycle-`.
bool isCheck(llvm::StringRef Name);

} // namespace lifecycle::test
