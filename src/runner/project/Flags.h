// Converts a build's compile command to one that Clang can parse with.
#pragma once

#include "runner/parse/Job.h"
#include "llvm/ADT/StringMap.h"
#include <optional>

namespace clang::tooling {
struct CompileCommand;
} // namespace clang::tooling

namespace lifecycle {

/// The paths of the headers that the build precompiles, by their file names.
using HeaderSources = llvm::StringMap<std::string>;

bool hasCommand(const clang::tooling::CompileCommand &Command);

/// Returns nullopt if the command is empty, or compiles a language other than C
/// or C++.
std::optional<Job> makeJob(const clang::tooling::CompileCommand &Command,
                           const HeaderSources &Precompiled = {});

bool isC(const Job &Work);

} // namespace lifecycle
