// Serialises the results of the checks for the cache.
#pragma once

#include "driver/ResultCache.h"
#include "runner/Workspace.h"
#include <optional>

namespace lifecycle {

std::string writeResults(const RunResults &Found, const Workspace &Project);
/// Returns nullopt for corrupt data. \p Strings owns the file and check names.
std::optional<RunResults> readResults(StringRef Bytes, const Workspace &Project,
                                      llvm::UniqueStringSaver &Strings);

std::string writeCachedResults(const CachedResults &Known,
                               const Workspace &Project);

/// Returns empty results for corrupt data.
CachedResults readCachedResults(StringRef Bytes, const Workspace &Project,
                                llvm::UniqueStringSaver &Strings);

} // namespace lifecycle
