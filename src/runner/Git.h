// Runs Git, in a way that a repository's configuration cannot turn against us.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace lifecycle {

/// Returns what Git prints when it runs in \p Directory. If it fails, the error
/// is \p Failure with Git's own words.
llvm::Expected<std::string> runGit(llvm::StringRef Directory,
                                   llvm::ArrayRef<llvm::StringRef> Arguments,
                                   const llvm::Twine &Failure);

} // namespace lifecycle
