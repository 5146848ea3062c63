// The project's directories, so that cached data stays valid if they move.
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
  /// Whether \p File is in the build directory, unless that contains the root.
  bool mayBeGenerated(StringRef File) const {
    return isUnder(File, Build) && !isUnder(Root, Build);
  }

  /// Replaces the root and the build directory in \p Text with placeholders.
  std::string toPortable(StringRef Text) const;
  std::string toLocal(StringRef Text) const;

  /// Returns a view of the disk that falls back to the stand-in headers. Each
  /// view has its own working directory.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> makeFileSystem() const;

  /// These texts override the files on disk wherever the files are read.
  Drafts Unsaved;
  /// The headers that --no-build has synthesised, which are not on disk.
  Drafts StandIns;
  /// If set, a missing header or an error discards only the code it affects.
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
