#include "runner/Workspace.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace lifecycle {

constexpr llvm::StringLiteral RootMark = "\1root";
constexpr llvm::StringLiteral BuildMark = "\1build";

static StringRef widenTo(StringRef Directory, StringRef Path) {
  while (!Directory.empty() && !isUnder(Path, Directory))
    Directory = path::parent_path(Directory);
  return Directory;
}

static std::string findRoot(StringRef Build,
                            llvm::ArrayRef<std::string> Sources) {
  const std::string Current = absolutePath(".");
  const StringRef Repository = repositoryAround(Current);
  if (llvm::any_of(Sources, [&](StringRef Source) {
        return isUnder(Source, Repository);
      }))
    return Repository.str();

  StringRef Common;
  for (const StringRef Source : Sources)
    if (!isUnder(Source, Build))
      Common =
          widenTo(Common.empty() ? path::parent_path(Source) : Common, Source);
  if (Common.empty())
    Common = Build.empty() ? StringRef(Current) : Build;
  if (const StringRef Around = repositoryAround(Common); !Around.empty())
    return Around.str();
  const StringRef WithBuild = widenTo(Common, Build.empty() ? Current : Build);
  return (WithBuild == "/" ? Common : WithBuild).str();
}

Workspace::Workspace(StringRef BuildDirectory,
                     llvm::ArrayRef<std::string> Sources)
    : Root(findRoot(BuildDirectory, Sources)),
      Build(spellFrom(Root, BuildDirectory)) {
  BuildsOutOfSource = !Build.empty() &&
                      !fs::exists(Build + "/CMakeLists.txt") &&
                      (fs::exists(Build + "/CMakeCache.txt") ||
                       fs::exists(Build + "/meson-info"));
}

llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
Workspace::makeFileSystem() const {
  if (StandIns.empty())
    return llvm::vfs::createPhysicalFileSystem();
  const auto InMemory =
      llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  InMemory->setCurrentWorkingDirectory(Root);
  for (const auto &[Path, Text] : StandIns)
    InMemory->addFile(Path, 0, llvm::MemoryBuffer::getMemBuffer(Text, Path));
  const auto Both =
      llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(InMemory);
  Both->pushOverlay(llvm::vfs::createPhysicalFileSystem());
  return Both;
}

bool Workspace::isOwn(StringRef File) const {
  return !BuildsOutOfSource || !isUnder(File, Build) || isUnder(Root, Build);
}

/// Whether a path can begin after \p Before: in a flag such as -I or -DX=, or
/// in a list of paths, but not in the middle of another path.
static bool canBeginPath(StringRef Before) {
  const size_t Last = Before.find_last_of("/=\",:\1");
  return Last == StringRef::npos ||
         (Before[Last] != '/' && Before[Last] != '\1');
}

/// Replaces the directory \p From where it is a whole path, or begins one.
static std::string replaceDirectory(StringRef Text, StringRef From,
                                    StringRef To) {
  std::string Result;
  size_t Copied = 0;
  for (size_t At = 0;
       From.size() > 1 && (At = Text.find(From, At)) != StringRef::npos;
       At += From.size()) {
    const StringRef After = Text.substr(At + From.size());
    if (canBeginPath(Text.take_front(At)) &&
        (After.empty() || StringRef("/=\",:").contains(After.front()))) {
      Result += (Text.slice(Copied, At) + To).str();
      Copied = At + From.size();
    }
  }
  return Result += Text.substr(Copied);
}

static std::string replaceMark(StringRef Text, StringRef Mark, StringRef Path) {
  llvm::SmallVector<StringRef, 2> Pieces;
  Text.split(Pieces, Mark);
  return llvm::join(Pieces, Path);
}

std::string Workspace::toPortable(StringRef Text) const {
  return replaceDirectory(replaceDirectory(Text, Build, BuildMark), Root,
                          RootMark);
}

std::string Workspace::toLocal(StringRef Text) const {
  if (!Text.contains('\1'))
    return Text.str();
  return replaceMark(replaceMark(Text, RootMark, Root), BuildMark, Build);
}

} // namespace lifecycle
