#include "support/WholeFile.h"
#include "support/Paths.h"
#include "llvm/Support/FileSystem.h"
#include <unistd.h>

namespace lifecycle {

namespace fs = llvm::sys::fs;

static llvm::Error writeInPlace(StringRef Path, StringRef Text,
                                fs::OpenFlags Flags = fs::OF_None) {
  std::error_code Failed;
  llvm::raw_fd_ostream Out(Path, Failed, Flags);
  if (!Failed) {
    Out << Text;
    Out.close();
    Failed = Out.error();
    Out.clear_error();
  }
  return Failed ? llvm::createFileError(Path, Failed) : llvm::Error::success();
}

bool isStream(StringRef Path) {
  fs::file_status Named;
  if (fs::status(Path, Named))
    return false;
  const auto IsOpenAs = [&](int Descriptor) {
    fs::file_status Open;
    return !fs::status(Descriptor, Open) && fs::equivalent(Named, Open);
  };
  return !fs::is_regular_file(Named) || IsOpenAs(STDOUT_FILENO) ||
         IsOpenAs(STDERR_FILENO);
}

llvm::Error writeWhole(StringRef Path, StringRef Text) {
  if (isStream(Path))
    return writeInPlace(Path, Text, fs::OF_Append);
  fs::file_status Old;
  const bool Exists = !fs::status(Path, Old);
  if (Exists && Old.getLinkCount() > 1)
    return writeInPlace(Path, Text);

  const std::string Target = realPath(Path);
  llvm::Expected<fs::TempFile> New =
      fs::TempFile::create(Target + ".%%%%%%.tmp");
  if (!New)
    return llvm::createFileError(Path, New.takeError());
  if (Exists && fs::changeFileOwnership(New->FD, Old.getUser(), Old.getGroup()))
    return llvm::joinErrors(New->discard(), writeInPlace(Path, Text));
  if (Exists)
    fs::setPermissions(New->FD, Old.permissions());
  if (llvm::Error Problem = writeInPlace(New->TmpName, Text))
    return llvm::joinErrors(std::move(Problem), New->discard());
  if (llvm::Error Problem = New->keep(Target))
    return llvm::createFileError(Path, std::move(Problem));
  return llvm::Error::success();
}

} // namespace lifecycle
