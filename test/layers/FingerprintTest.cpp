// The cache keeps a source's facts while a fingerprint of the tool's own files
// stays the same, so a file that is missing from it could leave stale facts.

#include "support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include <filesystem>
#include <gmock/gmock.h>
#include <set>

namespace lifecycle::test {
namespace {

namespace fs = std::filesystem;
using Paths = std::set<std::string>;

const fs::path Sources = fs::path(LIFECYCLE_SOURCE_DIR) / "src";

/// Adds \p File, all that it includes, and the sources of those headers.
void addWithDependencies(fs::path File, Paths &Found) {
  if (!fs::exists(File) || !Found.insert(File.string()).second)
    return;
  const std::string Text = readFile(File.string());
  for (llvm::StringRef Line : llvm::split(Text, '\n'))
    if (Line.consume_front("#include \""))
      addWithDependencies(Sources / Line.split('"').first.str(), Found);
  addWithDependencies(File.replace_extension(".cpp"), Found);
}

Paths filesThatShapeFacts() {
  Paths Found;
  for (const char *Folder : {"extract", "runner/parse"})
    for (const auto &Entry : fs::recursive_directory_iterator(Sources / Folder))
      if (Entry.is_regular_file())
        addWithDependencies(Entry.path(), Found);
  addWithDependencies(Sources / "runner/cache/Cache.h", Found);
  return Found;
}

Paths fingerprintedFiles() {
  const std::string List =
      readFile(LIFECYCLE_BINARY_DIR "/src/runner/fingerprinted-files.txt");
  Paths Found;
  for (const llvm::StringRef Path : llvm::split(List, ';'))
    Found.insert(fs::path(Path.trim().str()).lexically_normal().string());
  return Found;
}

TEST(Fingerprint, CoversEveryFileThatShapesFacts) {
  const Paths Needed = filesThatShapeFacts();
  ASSERT_TRUE(Needed.contains((Sources / "facts/Archive.cpp").string()));
  const Paths Covered = fingerprintedFiles();
  for (const std::string &File : Needed)
    EXPECT_TRUE(Covered.contains(File)) << File;
}

} // namespace
} // namespace lifecycle::test
