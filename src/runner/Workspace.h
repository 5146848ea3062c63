// Where the project lies, so that what is stored can outlive a move.
#pragma once

#include "support/Drafts.h"
#include "support/Paths.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <string>

namespace lifecycle {

class Workspace {
public:
  Workspace() = default;
  /// \p BuildDirectory is empty when there is no database.
  Workspace(StringRef BuildDirectory, llvm::ArrayRef<std::string> Sources);

  /// The top of the repository, or else the directory that holds the project.
  const std::string &root() const { return Root; }
  const std::string &buildDirectory() const { return Build; }
  /// False for what the build generates or downloads.
  bool isOwn(StringRef File) const;
  /// Whether it lies in a build directory of any kind, which is not the root.
  bool mayBeGenerated(StringRef File) const {
    return isUnder(File, Build) && !isUnder(Root, Build);
  }

  /// \p Text with marks in place of the root and the build directory.
  std::string toPortable(StringRef Text) const;
  std::string toLocal(StringRef Text) const;

  /// The disk, and behind it the stand-ins. Each has its own working directory.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> makeFileSystem() const;

  /// It stands in for the files wherever they are read.
  Drafts Unsaved;
  /// The headers that --no-build has made up, which are not on disk.
  Drafts StandIns;
  /// A missing header or an error costs only the code that it touches.
  bool ToleratesErrors = false;

private:
  template <typename Io> friend void fields(Io &A, Workspace &W) {
    A(W.Root, W.Build, W.BuildsOutOfSource, W.Unsaved, W.StandIns,
      W.ToleratesErrors);
  }

  std::string Root;
  std::string Build;
  bool BuildsOutOfSource = false;
};

} // namespace lifecycle
