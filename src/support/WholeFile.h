#pragma once

#include "support/Drafts.h"
#include "llvm/Support/Error.h"

namespace lifecycle {

/// Whether \p Path is a pipe, a device, or this process's stdout or stderr.
bool isStream(llvm::StringRef Path);

/// Replaces \p Path atomically, so a kill leaves either the old or the new
/// file. Links, owner and permissions are preserved; the file is written in
/// place if that is the only way to preserve them. A stream is appended to.
llvm::Error writeWhole(llvm::StringRef Path, llvm::StringRef Text);

/// Replaces the contents of existing files: all of them or, on an error, none.
/// Each is first backed up as `NAME.XXXXXX.orig`. The backup remains if the
/// process is killed or the old text cannot be restored.
llvm::Error replaceFiles(const Drafts &Texts);

} // namespace lifecycle
