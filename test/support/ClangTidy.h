#pragma once

#include "support/Finding.h"
#include "support/Process.h"
#include "support/Product.h"
#include "support/ScratchProject.h"

namespace lifecycle::test {

/// The command that lints \p Project in a stock clang-tidy with the plugin.
Command clangTidyCommand(const ScratchProject &Project,
                         const Command &ExtraArguments = {},
                         llvm::StringRef Host = clangTidyPath());

/// What the plugin finds in \p Project. Throws if it does not compile.
std::vector<Finding> lintWithPlugin(const ScratchProject &Project);

} // namespace lifecycle::test
