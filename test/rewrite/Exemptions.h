// The cases whose labels rest, by the rule, on what a rewrite would change.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace lifecycle::test {

struct Exemption {
  llvm::StringRef Rewrite;
  llvm::StringRef Case;

  bool operator==(const Exemption &) const = default;
};

/// A fault of the analysis belongs in expected-failures.tsv, not here.
inline constexpr Exemption Exemptions[] = {
    // The unseen function could set an external flag for SIGTERM.
    {"external-global",
     "missing-shutdown-hook/loop-ends-by-a-private-flag.bad.cpp"},
};

} // namespace lifecycle::test
