// Which files --fix may write.
#pragma once

#include "runner/project/ProjectLoader.h"
#include "llvm/Support/FileSystem.h"

namespace lifecycle {

class EditableFiles {
public:
  explicit EditableFiles(const ProjectLoader &Loaded) : Loaded(Loaded) {}

  /// Returns why \p File must not be edited, such as "is read-only", or "".
  StringRef findObjection(StringRef File);

private:
  StringRef findObjectionToPlace(StringRef Real) const;
  /// How many hard links to \p File lie where a fix may write.
  unsigned countOwnLinks(llvm::sys::fs::UniqueID File);

  const ProjectLoader &Loaded;
  /// Filled on first use, because it requires a walk of the whole project.
  std::optional<std::map<llvm::sys::fs::UniqueID, unsigned>> OwnLinks;
};

} // namespace lifecycle
