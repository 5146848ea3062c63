// What the checks found in a program, as the cache keeps it.
#pragma once

#include "checks/Precedents.h"
#include "runner/Workspace.h"
#include <optional>

namespace lifecycle {

std::string writeResults(const Results &Found, const Workspace &Project);
/// Nothing for damaged bytes. \p Strings keeps the names of files and checks.
std::optional<Results> readResults(StringRef Bytes, const Workspace &Project,
                                   llvm::UniqueStringSaver &Strings);

std::string writePrecedents(const Precedents &Known, const Workspace &Project);

/// None for damaged bytes.
Precedents readPrecedents(StringRef Bytes, const Workspace &Project,
                          llvm::UniqueStringSaver &Strings);

} // namespace lifecycle
