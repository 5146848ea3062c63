#pragma once

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace lifecycle {

/// Shell patterns for the files whose findings are not wanted.
class Exclusions {
public:
  /// \p Glob may match from any directory below \p Base, unless it begins with
  /// a dot or a slash. A directory matches all the files below it.
  void add(llvm::StringRef Glob, llvm::StringRef Base);
  bool contains(llvm::StringRef File) const;

private:
  /// Each is matched against a whole path.
  std::vector<std::string> Patterns;
};

} // namespace lifecycle
