// Runs one Clang action on one file, surviving bad flags and parser crashes.
#pragma once

#include "extract/ParseLog.h"
#include "runner/parse/Job.h"
#include "clang/Frontend/FrontendAction.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace lifecycle {

/// Returns the first errors, one per line, or "" on success. If Clang rejects a
/// flag, it is dropped and \p MakeAction is called again. If \p Tolerated is
/// set, errors in the source are logged there and do not count as failure.
std::string runFrontend(
    const Job &Work,
    llvm::function_ref<std::unique_ptr<clang::FrontendAction>()> MakeAction,
    llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files,
    ParseLog *Tolerated = nullptr);

} // namespace lifecycle
