#include "runner/project/Unity.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace lifecycle {

std::vector<std::string> membersOfUnity(StringRef File) {
  namespace path = llvm::sys::path;
  std::vector<std::string> Members;
  if (!path::filename(File).contains_insensitive("unity"))
    return Members;
  const auto Text = llvm::MemoryBuffer::getFile(File);
  for (StringRef Line : llvm::split(Text ? (*Text)->getBuffer() : "", '\n'))
    if (Line.consume_front("#include") &&
        isSourceFile(Line = Line.trim("<>\" \r")))
      Members.push_back(absolutePath(Line, path::parent_path(File)));
  return Members;
}

} // namespace lifecycle
