// Runs one Clang action on one file, whatever the flags or the file do to it.
#pragma once

#include "extract/ParseLog.h"
#include "runner/parse/Job.h"
#include "clang/Frontend/FrontendAction.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace lifecycle {

/// Returns the first errors, one to a line; nothing on success. A flag that
/// Clang refuses is left out, and \p MakeAction is called again. With
/// \p Tolerated, the errors in the code go there, and are no failure.
std::string runFrontend(
    const Job &Work,
    llvm::function_ref<std::unique_ptr<clang::FrontendAction>()> MakeAction,
    llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files,
    ParseLog *Tolerated = nullptr);

} // namespace lifecycle
