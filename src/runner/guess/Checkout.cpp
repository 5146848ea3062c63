#include "runner/guess/Checkout.h"
#include "runner/Git.h"
#include "support/Failure.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace lifecycle {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

constexpr llvm::StringLiteral CannotList =
    "cannot list the files that Git ignores";

namespace {
/// LLVM's scope_exit has no spelling that versions 14 to 22 all accept.
struct DirectoryRemover {
  ~DirectoryRemover() { std::ignore = fs::remove_directories(Path); }

  StringRef Path;
};
} // namespace

/// Adds the paths that Git ignores in \p Directory. An ignored directory is
/// added without its contents.
static llvm::Error addIgnored(StringRef Directory, llvm::StringSet<> &Ignored) {
  llvm::SmallString<128> Made;
  if (const std::error_code Failed =
          fs::createUniqueDirectory("lifecycle-tidy", Made))
    return llvm::createFileError(Made, Failed);
  const std::string Scratch(Made);
  const DirectoryRemover Remover{Scratch};

  // An unpacked archive has a .gitignore, but no repository to read it with.
  std::string Repository = absolutePath(".git", Directory);
  if (!fs::exists(Repository + "/HEAD") && !fs::is_regular_file(Repository)) {
    Repository = Scratch + "/empty.git";
    if (llvm::Error Problem =
            runGit(Scratch,
                   {"init", "--quiet", "--bare", "--template=", Repository},
                   CannotList)
                .takeError())
      return Problem;
  }
  llvm::Expected<std::string> Listed = runGit(
      Directory,
      {"--git-dir", Repository, "--work-tree", Directory, "ls-files", "-z",
       "--others", "--ignored", "--exclude-standard", "--directory"},
      CannotList);
  if (!Listed)
    return Listed.takeError();
  for (const StringRef Path : llvm::split(*Listed, '\0'))
    if (!Path.empty())
      Ignored.insert(absolutePath(Path.rtrim('/'), Directory));
  return llvm::Error::success();
}

static bool isBuildOutput(const std::string &Directory) {
  return fs::exists(Directory + "/meson-info") ||
         path::filename(Directory) == "CMakeFiles" ||
         (fs::exists(Directory + "/CMakeCache.txt") &&
          !fs::exists(Directory + "/CMakeLists.txt"));
}

namespace {

struct DirectoryWalk {
  llvm::Error visit(const std::string &Directory, bool IsIgnored,
                    bool GitHasAnswered);

  Checkout Found;
  llvm::StringSet<> Ignored = {};
};

} // namespace

llvm::Error DirectoryWalk::visit(const std::string &Directory, bool IsIgnored,
                                 bool GitHasAnswered) {
  // Git's answer for a repository leaves out its submodules.
  if (!IsIgnored &&
      (fs::exists(Directory + "/.git") ||
       (!GitHasAnswered && fs::exists(Directory + "/.gitignore")))) {
    if (llvm::Error Problem = addIgnored(Directory, Ignored))
      return Problem;
    GitHasAnswered = true;
  }
  std::error_code Failed;
  for (fs::directory_iterator Entry(Directory, Failed, false), End;
       Entry != End && !Failed; Entry.increment(Failed)) {
    const std::string &Path = Entry->path();
    if (path::filename(Path).front() == '.')
      continue;
    const bool IsLeftOut = IsIgnored || Ignored.contains(Path);
    if (fs::get_file_type(Path, false) == fs::file_type::directory_file) {
      if (llvm::Error Problem =
              visit(Path, IsLeftOut || isBuildOutput(Path), GitHasAnswered))
        return Problem;
    } else if (fs::is_regular_file(Path)) {
      (IsLeftOut ? Found.Generated : Found.Files).push_back(Path);
    }
  }
  // Sources in a directory that cannot be listed would go unchecked.
  return Failed && !IsIgnored ? llvm::createFileError(Directory, Failed)
                              : llvm::Error::success();
}

llvm::Expected<Checkout> Checkout::read(StringRef Root) {
  DirectoryWalk Walk{{Root.str(), {}, {}}};
  if (llvm::Error Problem = Walk.visit(Walk.Found.Root, /*IsIgnored=*/false,
                                       /*GitHasAnswered=*/false))
    return Problem;
  llvm::sort(Walk.Found.Files);
  llvm::sort(Walk.Found.Generated);
  return std::move(Walk.Found);
}

} // namespace lifecycle
