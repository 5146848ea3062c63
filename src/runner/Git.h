// Runs Git so that a repository's configuration cannot make it run a program.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace lifecycle {

/// Runs Git in \p Directory and returns its output. If Git fails, the error is
/// \p Failure followed by Git's own message.
llvm::Expected<std::string> runGit(llvm::StringRef Directory,
                                   llvm::ArrayRef<llvm::StringRef> Arguments,
                                   const llvm::Twine &Failure);

} // namespace lifecycle
