#include "runner/project/Drivers.h"
#include "runner/project/Flags.h"
#include "support/Failure.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include <fnmatch.h>

namespace lifecycle {

namespace fs = llvm::sys::fs;
using Words = std::vector<std::string>;

constexpr unsigned SecondsToAnswer = 30;

static std::string findCompiler(const Job &Work) {
  const std::string &Name = Work.Flags.front();
  if (StringRef(Name).contains('/'))
    return absolutePath(Name, Work.Directory);
  const llvm::ErrorOr<std::string> Found = llvm::sys::findProgramByName(Name);
  return Found ? *Found : "";
}

/// Builds the query, keeping only the flags that affect the header search path.
static Words questionFor(const std::string &Compiler, const Job &Work) {
  Words Question{Compiler,   "-E", "-v", "-x", isC(Work) ? "c" : "c++",
                 "/dev/null"};
  for (size_t I = 1; I < Work.Flags.size(); ++I) {
    StringRef Flag = Work.Flags[I];
    if ((Flag == "--sysroot" || Flag == "-isysroot") &&
        I + 1 < Work.Flags.size())
      Question.push_back("--sysroot=" +
                         absolutePath(Work.Flags[++I], Work.Directory));
    else if (Flag.consume_front("--sysroot="))
      Question.push_back("--sysroot=" + absolutePath(Flag, Work.Directory));
    else if (Work.Flags[I].starts_with("-nostdinc") ||
             Work.Flags[I].starts_with("-stdlib="))
      Question.push_back(Flag.str());
  }
  return Question;
}

static llvm::Expected<std::string> ask(const Words &Question) {
  llvm::SmallString<128> Log;
  if (const std::error_code Failed =
          fs::createTemporaryFile("lifecycle-tidy", "txt", Log))
    return llvm::errorCodeToError(Failed);
  const llvm::FileRemover Remover(Log);
  // The output is parsed by its English headings, so use the C locale.
  const std::string Path =
      "PATH=" + std::string(std::getenv("PATH") ? std::getenv("PATH") : "");
  const StringRef Environment[] = {"LC_ALL=C", Path};
  const int Status = llvm::sys::ExecuteAndWait(
      Question.front(),
      std::vector<StringRef>(Question.begin(), Question.end()),
      llvm::ArrayRef<StringRef>(Environment),
      {StringRef(), StringRef(), Log.str()}, SecondsToAnswer);
  const auto Answer = llvm::MemoryBuffer::getFile(Log);
  const StringRef Text = Answer ? (*Answer)->getBuffer() : "";
  if (Status != 0 || !Text.contains("End of search list."))
    return failure("'" + llvm::join(Question, " ") +
                   "' did not list its headers:\n" + Text.rtrim());
  return Text.str();
}

/// The compiler's built-in headers go last, behind Clang's own.
static Words flagsFrom(StringRef Answer) {
  Words Flags{"-nostdlibinc"};
  if (const StringRef Target =
          Answer.split("Target: ").second.split('\n').first.trim();
      !Target.empty())
    Flags.push_back("--target=" + Target.str());
  std::string BuiltIn;
  const StringRef List = Answer.split("<...> search starts here:")
                             .second.split("End of search list.")
                             .first;
  for (const StringRef Line : llvm::split(List.trim(), '\n')) {
    const std::string Directory = absolutePath(Line.trim());
    if (fs::exists(Directory + "/stdarg.h") &&
        !fs::exists(Directory + "/stdio.h"))
      BuiltIn = Directory;
    else if (!Line.empty())
      Flags.push_back((BuiltIn.empty() ? "-isystem" : "-idirafter") +
                      Directory);
  }
  if (!BuiltIn.empty())
    Flags.push_back("-idirafter" + BuiltIn);
  return Flags;
}

llvm::Error Drivers::complete(Job &Work) {
  const std::string Compiler = Trusted.empty() ? "" : findCompiler(Work);
  if (Compiler.empty() || llvm::none_of(Trusted, [&](const std::string &Glob) {
        return fnmatch(Glob.c_str(), Compiler.c_str(), 0) == 0;
      }))
    return llvm::Error::success();

  const auto [Entry, IsNew] = Answers.try_emplace(questionFor(Compiler, Work));
  if (IsNew) {
    llvm::Expected<std::string> Answer = ask(Entry->first);
    if (!Answer)
      return Answer.takeError();
    Entry->second = flagsFrom(*Answer);
  }
  const bool NamesTarget =
      llvm::any_of(Work.Flags, [](const std::string &Flag) {
        return Flag.starts_with("--target=") || Flag == "-target";
      });
  llvm::copy_if(Entry->second, std::back_inserter(Work.Flags),
                [&](const std::string &Flag) {
                  return !NamesTarget || !Flag.starts_with("--target=");
                });
  return llvm::Error::success();
}

} // namespace lifecycle
