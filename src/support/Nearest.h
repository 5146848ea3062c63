#pragma once

#include "llvm/ADT/StringRef.h"
#include <algorithm>
#include <string>

namespace lifecycle {

/// Finds the name that a misspelt one was most likely meant to be.
class NearestName {
public:
  void consider(llvm::StringRef Misspelt, llvm::StringRef Candidate) {
    // Names that differ in over a third of their letters are not typos.
    const unsigned Allowed = std::min<size_t>(
        Distance - 1, std::max<size_t>(2, Misspelt.size() / 3));
    if (const unsigned Next =
            llvm::StringRef(Misspelt.lower())
                .edit_distance(Candidate.lower(), true, std::max(Allowed, 1U));
        Next <= Allowed && Distance != 0) {
      Distance = Next;
      Best = Candidate.str();
    }
  }

  /// Returns the closest candidate, or an empty string if none was close.
  const std::string &best() const { return Best; }

private:
  unsigned Distance = ~0U;
  std::string Best;
};

/// Returns a suggestion to append to an error message.
inline std::string didYouMean(const std::string &Name) {
  return Name.empty() ? "" : "; did you mean '" + Name + "'?";
}

} // namespace lifecycle
