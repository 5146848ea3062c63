// Which files a run reports findings in.

#include "runner/project/AuxiliaryCode.h"
#include "runner/project/ProjectLoader.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace lifecycle {

bool ProjectLoader::isWanted(StringRef File) const {
  if (Named.empty())
    return true;
  const std::string Real = realPath(File);
  for (StringRef Path = Real; !Path.empty();
       Path = llvm::sys::path::parent_path(Path))
    if (Named.contains(Path))
      return true;
  return false;
}

bool ProjectLoader::isWanted(const Finding &Found) const {
  return isWanted(Found.At.File) ||
         llvm::any_of(Found.Notes,
                      [&](const Note &N) { return isWanted(N.At.File); });
}

bool ProjectLoader::isReported(StringRef File) const {
  const std::string Path = spellFrom(Project.root(), File);
  return Project.isOwn(Path) && !Excluded.contains(Path) &&
         !Config->excludes(Path);
}

bool ProjectLoader::isAuxiliary(StringRef File) const {
  const std::string Spelt = spellFrom(Project.root(), File);
  const StringRef FromRoot = StringRef(Spelt).substr(Project.root().size());
  // A database lists vendored sources only if the product is built from them.
  return isUnder(Spelt, Project.root()) &&
         (isTestOrExample(FromRoot) || (Asked.NoBuild && isVendored(FromRoot)));
}

bool ProjectLoader::asksForAuxiliaryCode() const {
  // The pre-commit hook names whichever files are staged, and must match CI.
  if (!Named.empty() && !Asked.AllowUnlisted &&
      llvm::all_of(Named.keys(), [&](StringRef Path) {
        return isAuxiliary(llvm::sys::fs::is_directory(Path)
                               ? (Path + "/source").str()
                               : Path.str());
      }))
    return true;
  return llvm::all_of(Sources, [&](const Source &Next) {
    return Next.Lead.empty() || isAuxiliary(Next.Lead);
  });
}

} // namespace lifecycle
