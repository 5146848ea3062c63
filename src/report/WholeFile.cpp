#include "report/WholeFile.h"
#include "llvm/Support/FileSystem.h"

namespace fs = llvm::sys::fs;

namespace lifecycle {

/// A pipe or a device cannot be replaced.
static llvm::Error writeInPlace(llvm::StringRef Path, llvm::StringRef Text) {
  std::error_code Failed;
  llvm::raw_fd_ostream Out(Path, Failed);
  if (!Failed) {
    Out << Text;
    Out.close();
    Failed = Out.error();
    Out.clear_error();
  }
  return Failed ? llvm::createFileError(Path, Failed) : llvm::Error::success();
}

llvm::Error writeWhole(llvm::StringRef Path, llvm::StringRef Text) {
  fs::file_status Old;
  const bool Exists = !fs::status(Path, Old);
  llvm::SmallString<256> Target(Path);
  if (Exists && (!fs::is_regular_file(Old) || fs::real_path(Path, Target)))
    return writeInPlace(Path, Text);

  llvm::Expected<fs::TempFile> New =
      fs::TempFile::create(Target + ".%%%%%%.tmp");
  if (!New)
    return llvm::createFileError(Path, New.takeError());
  if (Exists)
    fs::setPermissions(New->FD, Old.permissions());
  if (llvm::Error Problem = writeInPlace(New->TmpName, Text))
    return llvm::joinErrors(std::move(Problem), New->discard());
  if (llvm::Error Problem = New->keep(Target))
    return llvm::createFileError(Path, std::move(Problem));
  return llvm::Error::success();
}

} // namespace lifecycle
