// Digests of a program's answers to look-ups, for comparison with those of
// another run.

#pragma once

#include "facts/Digest.h"
#include "program/AnalysisRoot.h"
#include "program/ProgramIndex.h"

namespace lifecycle {

class Answers {
public:
  Answers(const ProgramIndex &Index,
          llvm::function_ref<StringRef(StringRef File)> TextOf)
      : Index(Index), TextOf(TextOf) {}

  uint64_t to(const Lookup &Asked);
  uint64_t identify(const AnalysisRoot &Analyzed);
  /// Hashes everything that an analysis reads without a look-up: the version
  /// macros, and the bases and methods of each class.
  uint64_t outline();

private:
  uint64_t traitsOf(uint64_t Id);
  uint64_t usesOf(MemberName Member, AccessKind Wanted);

  const ProgramIndex &Index;
  llvm::function_ref<StringRef(StringRef File)> TextOf;
  Digester Digest;
};

} // namespace lifecycle
