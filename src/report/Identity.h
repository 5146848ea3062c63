// What a finding is known by, while the code around it changes.
#pragma once

#include "findings/Finding.h"
#include "report/SourceTexts.h"
#include "llvm/ADT/ArrayRef.h"

namespace lifecycle {

struct Identity {
  std::string File;
  std::string Root;
  std::string Member;
  std::string Check;
  /// As in Finding. They are no part of the comparison.
  std::vector<std::string> Calls = {};

  auto key() const { return std::tie(File, Root, Member, Check); }
  bool operator==(const Identity &Other) const { return key() == Other.key(); }
  bool operator<(const Identity &Other) const { return key() < Other.key(); }
};

Identity identify(const Finding &Found, const SourceTexts &Texts);
/// One for each finding, and no two alike: a hash, a colon and a count.
std::vector<std::string> fingerprints(llvm::ArrayRef<Finding> Findings,
                                      const SourceTexts &Texts);

/// \p Text as JSON can hold it.
std::string asUtf8(StringRef Text);

/// Where a review tool can show \p Found: its place, or else that of its first
/// note, that lies in the project.
Location anchorOf(const Finding &Found, const SourceTexts &Texts);

} // namespace lifecycle
