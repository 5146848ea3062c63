// From the sources' facts to the findings that their configuration lets show.
#pragma once

#include "checks/Checks.h"
#include "report/SourceTexts.h"
#include "runner/Survey.h"

namespace lifecycle {

/// Owns what its results point to.
class Judgement {
public:
  Judgement(Survey &Taken, unsigned Threads);

  /// The facts of the sources that parsed, linked when first asked for.
  llvm::Expected<const Program &> program();
  /// Judges each class with the options of each source that sees it.
  llvm::Expected<Results> results(bool KeepLedger = false);

  SourceTexts Texts;

private:
  class Readership;
  llvm::Expected<Results> check(const Settings &Options,
                                const Readership &Readers, bool KeepLedger);

  Survey &Taken;
  unsigned Threads;
  /// A hash of each source's facts and text.
  std::string Contents;
  std::optional<Program> Linked;
  llvm::BumpPtrAllocator Arena;
  llvm::UniqueStringSaver Strings{Arena};
};

} // namespace lifecycle
