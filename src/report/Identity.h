// Identifies a finding in a way that survives edits to the surrounding code.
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
  /// As in Finding. Comparisons ignore this field.
  std::vector<std::string> Calls = {};

  auto key() const { return std::tie(File, Root, Member, Check); }
  bool operator==(const Identity &Other) const { return key() == Other.key(); }
  bool operator<(const Identity &Other) const { return key() < Other.key(); }
};

Identity identify(const Finding &Found, const SourceTexts &Texts);
/// Returns a unique fingerprint for each finding: a hash, a colon and a count.
std::vector<std::string> fingerprints(llvm::ArrayRef<Finding> Findings,
                                      const SourceTexts &Texts);

/// Returns \p Text as valid UTF-8, which JSON requires.
std::string asUtf8(StringRef Text);

/// Returns where a review tool can show \p Found: its own location if that is
/// in the project, and otherwise that of its first note in the project.
Location anchorOf(const Finding &Found, const SourceTexts &Texts);

} // namespace lifecycle
