#include "runner/fixes/EditableFiles.h"
#include "llvm/Support/Path.h"

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace lifecycle {

StringRef EditableFiles::findObjectionToPlace(StringRef Real) const {
  const Workspace &Project = Loaded.Project;
  const std::string Root = realPath(Project.root());
  if (!isUnder(Real, Root))
    return "is outside the project";
  if (repositoryAround(path::parent_path(Real)) != repositoryAround(Root))
    return "is in another repository";
  if (!Loaded.isReported(Real) ||
      !Loaded.isReported(spellFrom(Project.root(), Real)) ||
      !Loaded.isReported(spellFrom(Project.buildDirectory(), Real)))
    return "is excluded or generated";
  return "";
}

unsigned EditableFiles::countOwnLinks(fs::UniqueID File) {
  if (!OwnLinks) {
    OwnLinks.emplace();
    std::error_code Failed;
    for (fs::recursive_directory_iterator
             Entry(realPath(Loaded.Project.root()), Failed,
                   /*follow_symlinks=*/false),
         End;
         Entry != End && !Failed; Entry.increment(Failed))
      if (fs::file_status Status;
          !fs::status(Entry->path(), Status, /*follow=*/false) &&
          fs::is_regular_file(Status) && Status.getLinkCount() > 1 &&
          findObjectionToPlace(Entry->path()).empty())
        ++(*OwnLinks)[Status.getUniqueID()];
  }
  return (*OwnLinks)[File];
}

StringRef EditableFiles::findObjection(StringRef File) {
  if (!Loaded.isReported(File))
    return "is excluded or generated";
  const std::string Real = realPath(File);
  if (const StringRef Why = findObjectionToPlace(Real); !Why.empty())
    return Why;
  fs::file_status Status;
  if (fs::status(Real, Status) || !fs::is_regular_file(Status))
    return "is not a regular file";
  // The superuser can write any file, so the permissions are read as well.
  if (!fs::can_write(Real) ||
      (Status.permissions() & fs::all_write) == fs::no_perms)
    return "is read-only";
  if (!fs::can_write(path::parent_path(Real)))
    return "is in a read-only directory";
  if (Status.getLinkCount() > 1 &&
      countOwnLinks(Status.getUniqueID()) < Status.getLinkCount())
    return "has a hard link outside the project's own code";
  return "";
}

} // namespace lifecycle
