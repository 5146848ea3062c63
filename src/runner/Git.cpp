#include "runner/Git.h"
#include "support/Failure.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include <unistd.h>

using llvm::StringRef;

namespace lifecycle {

llvm::Expected<std::string> runGit(StringRef Directory,
                                   llvm::ArrayRef<StringRef> Arguments,
                                   const llvm::Twine &Failure) {
  const llvm::ErrorOr<std::string> Git = llvm::sys::findProgramByName("git");
  if (!Git)
    return failure(Failure + ": git is not installed");
  // A repository's configuration could name a program as its file monitor.
  std::vector<StringRef> Command{*Git,
                                 "-C",
                                 Directory,
                                 "-c",
                                 "core.fsmonitor=false",
                                 "--no-optional-locks"};
  llvm::append_range(Command, Arguments);
  // Drop GIT_*: in a Git hook, these point to the repository of the commit.
  std::vector<StringRef> Environment;
  for (char **Entry = environ; *Entry; ++Entry)
    if (!std::string_view(*Entry).starts_with("GIT_"))
      Environment.emplace_back(*Entry);

  llvm::SmallString<128> Out;
  llvm::SmallString<128> Errors;
  llvm::FileRemover OutRemover;
  llvm::FileRemover ErrorsRemover;
  for (const auto &[Path, Remover] :
       {std::pair(&Out, &OutRemover), std::pair(&Errors, &ErrorsRemover)}) {
    if (const std::error_code Failed =
            llvm::sys::fs::createTemporaryFile("lifecycle-tidy", "txt", *Path))
      return llvm::createFileError(*Path, Failed);
    Remover->setFile(*Path);
  }
  const int Status = llvm::sys::ExecuteAndWait(
      *Git, Command, llvm::ArrayRef<StringRef>(Environment),
      {StringRef(), Out.str(), Errors.str()});
  const auto Printed = llvm::MemoryBuffer::getFile(Status == 0 ? Out : Errors);
  const StringRef Text = Printed ? (*Printed)->getBuffer() : "";
  if (Status != 0)
    return failure(Failure + (Text.empty() ? "" : ": ") + Text.rtrim());
  return Text.str();
}

} // namespace lifecycle
