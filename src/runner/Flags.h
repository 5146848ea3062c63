// From a build's command to one that Clang can parse with.
#pragma once

#include "runner/Job.h"
#include <optional>

namespace clang::tooling {
struct CompileCommand;
} // namespace clang::tooling

namespace lifecycle {

/// Nothing if the command compiles some other language than C or C++.
std::optional<Job> makeJob(const clang::tooling::CompileCommand &Command);

bool isC(const Job &Work);

} // namespace lifecycle
