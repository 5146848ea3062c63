// What a file's preprocessor directives say, read without preprocessing it.
#pragma once

#include "llvm/ADT/StringRef.h"
#include <set>
#include <string>
#include <vector>

namespace lifecycle {

struct IncludeLine {
  /// Without its quotes or angle brackets.
  std::string Name;
  bool IsAngled = false;
  /// It is inside an #if other than the file's include guard.
  bool IsConditional = false;
};

struct Directives {
  std::vector<IncludeLine> Includes;
  std::set<std::string> Defined;
  /// The identifiers in conditions.
  std::set<std::string> Tested;
  /// The identifiers that end in _EXPORT, as CMake's export macros do.
  std::set<std::string> Exports;
};

/// A null character must follow \p Text.
Directives scanDirectives(llvm::StringRef Text);

} // namespace lifecycle
