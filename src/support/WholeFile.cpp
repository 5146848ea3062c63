#include "support/WholeFile.h"
#include "support/Failure.h"
#include "support/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include <csignal>
#include <unistd.h>

namespace lifecycle {

namespace fs = llvm::sys::fs;

/// Truncates only after writing, so that the file keeps its disk space and its
/// old text can be restored after a failure.
static llvm::Error writeInPlace(StringRef Path, StringRef Text,
                                fs::OpenFlags Flags = fs::OF_None) {
  int Descriptor = -1;
  std::error_code Failed =
      fs::openFileForWrite(Path, Descriptor, fs::CD_OpenAlways, Flags);
  if (Failed)
    return llvm::createFileError(Path, Failed);
  llvm::raw_fd_ostream Out(Descriptor, /*shouldClose=*/true,
                           /*unbuffered=*/true);
  Out << Text;
  if (!Out.has_error() && Flags != fs::OF_Append)
    Failed = fs::resize_file(Descriptor, Text.size());
  Out.close();
  if (Out.has_error())
    Failed = Out.error();
  Out.clear_error();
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

namespace {

/// Blocks signals while in scope, so that Ctrl-C leaves no work half done.
class DeferredSignals {
public:
  DeferredSignals() {
    sigset_t All;
    sigfillset(&All);
    pthread_sigmask(SIG_BLOCK, &All, &Before);
  }
  DeferredSignals(const DeferredSignals &) = delete;
  DeferredSignals &operator=(const DeferredSignals &) = delete;
  ~DeferredSignals() { pthread_sigmask(SIG_SETMASK, &Before, nullptr); }

private:
  sigset_t Before;
};

struct Backup {
  std::string Original;
  std::string Copy;
  std::string Text;
};

} // namespace

/// Some file systems report a full disk only when the file is flushed.
static llvm::Error flushToDisk(StringRef Path) {
  int Descriptor = -1;
  std::error_code Failed = fs::openFileForRead(Path, Descriptor);
  if (!Failed) {
    // EINVAL means that the file system has nothing to flush.
    if (::fsync(Descriptor) != 0 && errno != EINVAL)
      Failed = {errno, std::generic_category()};
    ::close(Descriptor);
  }
  return Failed ? llvm::createFileError(Path, Failed) : llvm::Error::success();
}

static llvm::Error writeAndFlush(StringRef Path, StringRef Text) {
  if (llvm::Error Problem = writeWhole(Path, Text))
    return Problem;
  return flushToDisk(Path);
}

static llvm::Error backUp(const std::string &Path, std::vector<Backup> &To) {
  const auto Old = llvm::MemoryBuffer::getFile(Path);
  if (!Old)
    return llvm::createFileError(Path, Old.getError());
  // createUniqueFile would also replace a '%' in the names of the directories.
  llvm::SmallString<16> Suffix;
  fs::createUniquePath(".%%%%%%.orig", Suffix, /*MakeAbsolute=*/false);
  const std::string Copy = Path + Suffix.c_str();
  int Descriptor = -1;
  if (const std::error_code Failed =
          fs::openFileForWrite(Copy, Descriptor, fs::CD_CreateNew, fs::OF_None,
                               fs::owner_read | fs::owner_write))
    return llvm::createFileError(Copy, Failed);
  ::close(Descriptor);
  To.push_back({Path, Copy, (*Old)->getBuffer().str()});
  if (llvm::Error Problem = writeInPlace(Copy, To.back().Text))
    return Problem;
  return flushToDisk(Copy);
}

static llvm::Error restore(const Backup &Saved) {
  if (const auto Now = llvm::MemoryBuffer::getFile(Saved.Original);
      Now && (*Now)->getBuffer() == Saved.Text)
    return llvm::Error::success();
  if (llvm::Error Problem = writeAndFlush(Saved.Original, Saved.Text))
    return failure(llvm::toString(std::move(Problem)) +
                   "; its old text is in " + Saved.Copy);
  return llvm::Error::success();
}

static llvm::Error backUpAndWrite(const Drafts &Texts,
                                  std::vector<Backup> &Backups) {
  for (const auto &Entry : Texts)
    if (llvm::Error Problem = backUp(Entry.first, Backups))
      return Problem;
  for (const auto &[Path, Text] : Texts)
    if (llvm::Error Problem = writeAndFlush(Path, Text))
      return Problem;
  return llvm::Error::success();
}

llvm::Error replaceFiles(const Drafts &Texts) {
  const DeferredSignals Uninterrupted;
  std::vector<Backup> Backups;
  llvm::Error Problems = backUpAndWrite(Texts, Backups);
  const bool HasFailed = static_cast<bool>(Problems);
  for (const Backup &Saved : Backups) {
    if (llvm::Error Problem =
            HasFailed ? restore(Saved) : llvm::Error::success())
      Problems = llvm::joinErrors(std::move(Problems), std::move(Problem));
    else
      fs::remove(Saved.Copy);
  }
  return Problems;
}

} // namespace lifecycle
