#pragma once

#include "support/Drafts.h"
#include "llvm/Support/Error.h"

namespace lifecycle {

/// A pipe, a device, or the file to which this process prints.
bool isStream(llvm::StringRef Path);

/// Replaces \p Path in one step, so that a kill leaves the old file or the new.
/// It keeps its links, owner and permissions; where only that can keep them, it
/// is written in place. A stream is appended to.
llvm::Error writeWhole(llvm::StringRef Path, llvm::StringRef Text);

/// Gives existing files their new texts: all of them or, on an error, none.
/// Meanwhile each has a copy beside it, `NAME.XXXXXX.orig`, which stays if the
/// process is killed or the old text cannot be put back.
llvm::Error replaceFiles(const Drafts &Texts);

} // namespace lifecycle
