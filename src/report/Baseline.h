// The findings that a project had when it adopted the checks.
#pragma once

#include "driver/RootStatus.h"
#include "report/Identity.h"
#include "llvm/Support/Error.h"

namespace lifecycle {

/// An error message begins with the buffer's name.
llvm::Expected<std::vector<Identity>> readBaseline(llvm::MemoryBufferRef Json);
/// Returns no entries if \p Path is empty.
llvm::Expected<std::vector<Identity>> loadBaseline(StringRef Path);

std::string writeBaseline(llvm::ArrayRef<Finding> Findings,
                          const SourceTexts &Texts);

/// Removes matching pairs from \p Entries and \p Findings. Each entry
/// suppresses one finding.
void subtractBaseline(std::vector<Identity> &Entries,
                      std::vector<Finding> &Findings,
                      llvm::ArrayRef<RootStatus> Owners,
                      const SourceTexts &Texts);

} // namespace lifecycle
