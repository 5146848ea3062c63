#include "runner/parse/BuiltinHeaders.h"

#include "support/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace lifecycle {

const std::string &resourceDirectory() {
  static const std::string Directory = [] {
    const std::string Self = llvm::sys::fs::getMainExecutable("", nullptr);
    const std::string Bundled = absolutePath(
        "../lib/lifecycle-tidy/clang", llvm::sys::path::parent_path(Self));
    return llvm::sys::fs::is_directory(Bundled) ? Bundled
                                                : LIFECYCLE_RESOURCE_DIR;
  }();
  return Directory;
}

} // namespace lifecycle
