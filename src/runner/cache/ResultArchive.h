// What the checks found in a program, as the cache keeps it.
#pragma once

#include "driver/ResultCache.h"
#include "runner/Workspace.h"
#include <optional>

namespace lifecycle {

std::string writeResults(const RunResults &Found, const Workspace &Project);
/// Nothing for damaged bytes. \p Strings keeps the names of files and checks.
std::optional<RunResults> readResults(StringRef Bytes, const Workspace &Project,
                                      llvm::UniqueStringSaver &Strings);

std::string writeCachedResults(const CachedResults &Known,
                               const Workspace &Project);

/// None for damaged bytes.
CachedResults readCachedResults(StringRef Bytes, const Workspace &Project,
                                llvm::UniqueStringSaver &Strings);

} // namespace lifecycle
