#include "runner/IncludeWatcher.h"
#include "clang/Basic/FileManager.h"
#include "clang/Lex/Token.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace lifecycle {

void IncludeWatcher::FileChanged(SourceLocation Where, FileChangeReason Reason,
                                 SrcMgr::CharacteristicKind, FileID) {
  const FileID File = Sources.getFileID(Where);
  if (Reason != EnterFile || !Sources.getFileEntryForID(File))
    return;
  const std::string Path = pathAt(Where);
  Inputs.try_emplace(Path, llvm::xxHash64(Sources.getBufferData(File)));
  included(Path, Sources.getIncludeLoc(File));
}

void IncludeWatcher::FileSkipped(const FileEntryRef &File, const Token &Name,
                                 SrcMgr::CharacteristicKind) {
  included(absolute(File.getName()), Name.getLocation());
}

std::string IncludeWatcher::pathAt(SourceLocation Where) const {
  const StringRef Name =
      Where.isValid() ? Sources.getFilename(Sources.getExpansionLoc(Where))
                      : "";
  return Name.empty() ? "" : absolute(Name);
}

std::string IncludeWatcher::absolute(StringRef Name) const {
  llvm::SmallString<256> Path(Name);
  Sources.getFileManager().makeAbsolutePath(Path);
  return absolutePath(Path);
}

} // namespace lifecycle
