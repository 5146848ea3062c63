#include "rewrite/Sample.h"

#include "rewrite/OneFile.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/xxhash.h"

namespace lifecycle::test {

static bool isQuickToParse(const ProjectContents &Program) {
  static const llvm::Regex Light(
      R"(^([a-z_]+|((sys|arpa|netinet)/)?[a-z0-9_]+\.h)$)");
  return isC(Program) ||
         (llvm::all_of(
              Program.Packages,
              [](const std::string &Name) { return Name == "sqlite3"; }) &&
          llvm::all_of(includesOf(Program), [](const std::string &Header) {
            return Light.match(Header);
          }));
}

NamedCases rewritableCases() {
  NamedCases All;
  for (const std::string &Folder :
       listDirectory(LIFECYCLE_SOURCE_DIR "/test/cases")) {
    if (!llvm::sys::fs::is_directory(Folder))
      continue;
    for (const std::string &Path : listDirectory(Folder)) {
      if (!Path.ends_with(".cpp") && !Path.ends_with(".c"))
        continue;
      const std::string Name = (llvm::sys::path::filename(Folder) + "/" +
                                llvm::sys::path::filename(Path))
                                   .str();
      Case Loaded = loadCase(Path);
      // A rewrite may part a statement from its comment.
      if (textOf(Loaded.Project).find("NOLINT") == std::string::npos &&
          (Name.starts_with("rule/") || isQuickToParse(Loaded.Project)))
        All.emplace(Name, std::move(Loaded));
    }
  }
  return All;
}

NamedCases sampleOf(NamedCases All, unsigned Seed, size_t Others) {
  std::vector<std::pair<uint64_t, std::string>> Ranked;
  for (const auto &[Name, Unused] : All)
    if (!Name.starts_with("rule/"))
      Ranked.emplace_back(llvm::xxHash64(std::to_string(Seed) + Name), Name);
  llvm::sort(Ranked);
  for (size_t Rank = Others; Rank < Ranked.size(); ++Rank)
    All.erase(Ranked[Rank].second);
  return All;
}

} // namespace lifecycle::test
