// Which files --fix may write.
#pragma once

#include "runner/project/ProjectLoader.h"
#include "llvm/Support/FileSystem.h"

namespace lifecycle {

class EditableFiles {
public:
  explicit EditableFiles(const ProjectLoader &Loaded) : Loaded(Loaded) {}

  /// Why \p File must be left alone, such as "is read-only", or nothing.
  StringRef findObjection(StringRef File);

private:
  StringRef findObjectionToPlace(StringRef Real) const;
  /// How many hard links to \p File lie where a fix may write.
  unsigned countOwnLinks(llvm::sys::fs::UniqueID File);

  const ProjectLoader &Loaded;
  /// It takes a walk of the project, so it is filled when first needed.
  std::optional<std::map<llvm::sys::fs::UniqueID, unsigned>> OwnLinks;
};

} // namespace lifecycle
