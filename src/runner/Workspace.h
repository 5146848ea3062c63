// Where the project lies, so that what is stored can outlive a move.
#pragma once

#include "support/Paths.h"
#include "llvm/ADT/ArrayRef.h"
#include <string>

namespace lifecycle {

class Workspace {
public:
  /// \p BuildDirectory is empty when there is no database.
  Workspace(StringRef BuildDirectory, llvm::ArrayRef<std::string> Sources);

  /// The top of the repository, or else the directory that holds the project.
  const std::string &root() const { return Root; }
  const std::string &buildDirectory() const { return Build; }
  /// False for what the build generates or downloads.
  bool isOwn(StringRef File) const;

  /// \p Text with marks in place of the root and the build directory.
  std::string toPortable(StringRef Text) const;
  std::string toLocal(StringRef Text) const;

private:
  std::string Root;
  std::string Build;
  bool BuildsOutOfSource = false;
};

} // namespace lifecycle
