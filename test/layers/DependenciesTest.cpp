// Holds the dependencies between the folders of src/ and checks/ one way.

#include "support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"
#include <filesystem>
#include <gmock/gmock.h>
#include <set>

namespace lifecycle::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::IsEmpty;

struct Layer {
  std::string Folder;
  /// The folders that it may include, besides its own and LLVM's.
  std::set<std::string> MayInclude;
};

/// Lowest first. `clang` stands for the headers of Clang and of its tools.
const std::vector<Layer> Layers = {
    {"support", {}},
    {"facts", {"support"}},
    {"catalog", {"support", "facts"}},
    {"compat", {"clang"}},
    {"extract", {"clang", "support", "facts", "compat"}},
    {"program", {"support", "facts", "catalog"}},
    {"memory", {"support", "facts", "catalog", "program"}},
    {"interpret", {"support", "facts", "catalog", "program", "memory"}},
    {"model",
     {"support", "facts", "catalog", "program", "memory", "interpret"}},
    {"graph", {"model"}},
    {"relations",
     {"support", "facts", "catalog", "program", "memory", "model", "graph"}},
    {"fix", {"facts", "program", "model", "relations"}},
    {"findings", {"support", "program", "model", "fix"}},
    {"checks", {"relations", "fix", "findings"}},
    {"driver",
     {"support", "facts", "catalog", "program", "model", "relations",
      "findings", "checks"}},
    {"report", {"support", "facts", "program", "findings", "driver"}},
    {"tidy",
     {"clang", "support", "facts", "catalog", "compat", "extract", "program",
      "driver", "report"}},
    {"runner",
     {"clang", "support", "facts", "catalog", "compat", "extract", "program",
      "findings", "driver", "report", "tidy"}},
    {"clangd",
     {"clang", "support", "facts", "driver", "report", "tidy", "runner"}},
};

const Layer *findLayer(const std::string &Folder) {
  const auto Found =
      llvm::find_if(Layers, [&](const Layer &L) { return L.Folder == Folder; });
  return Found == Layers.end() ? nullptr : &*Found;
}

/// The first component of what \p Line includes. Empty if it includes nothing,
/// or a header of the system or of LLVM.
std::string includedFolder(llvm::StringRef Line) {
  static const llvm::Regex Include(R"(^ *# *include *(["<])([^/">]+)(.))");
  llvm::SmallVector<llvm::StringRef> Groups;
  // <memory> is no folder.
  if (!Include.match(Line, &Groups) || Groups[3] == ">")
    return "";
  const std::string Folder = Groups[2].str();
  if (findLayer(Folder))
    return Folder;
  if (Folder.starts_with("clang"))
    return "clang";
  return Groups[1] == "<" || Folder == "llvm" ? "" : Folder;
}

void checkFolder(const fs::path &Folder, std::vector<std::string> &Breaches) {
  const Layer *Own = findLayer(Folder.filename().string());
  if (!Own)
    return Breaches.push_back(Folder.filename().string() +
                              " is not in the table");
  for (const auto &Entry : fs::recursive_directory_iterator(Folder)) {
    const fs::path &File = Entry.path();
    if (File.extension() != ".h" && File.extension() != ".cpp")
      continue;
    const std::string Text = readFile(File.string());
    for (const llvm::StringRef Line : llvm::split(Text, '\n'))
      if (const std::string Used = includedFolder(Line);
          !Used.empty() && Used != Own->Folder &&
          !Own->MayInclude.contains(Used))
        Breaches.push_back(
            File.lexically_relative(Folder.parent_path()).string() +
            " may not include " + Used);
  }
}

std::vector<std::string> findBreaches(const std::string &Checkout) {
  std::vector<std::string> Breaches;
  for (const std::string &Entry : listDirectory(Checkout + "/src"))
    if (!Entry.ends_with("/CMakeLists.txt"))
      checkFolder(Entry, Breaches);
  if (fs::exists(Checkout + "/checks"))
    checkFolder(Checkout + "/checks", Breaches);
  return Breaches;
}

std::vector<std::string> breachesOfFile(const std::string &Path,
                                        llvm::StringRef Text) {
  const TemporaryDirectory Scratch;
  writeFile(Scratch.path("checkout/src/CMakeLists.txt"), "");
  writeFile(Scratch.path("checkout/" + Path), Text);
  return findBreaches(Scratch.path("checkout"));
}

TEST(Layers, TheSourcesFollowTheTable) {
  EXPECT_THAT(findBreaches(LIFECYCLE_SOURCE_DIR), IsEmpty());
}

TEST(Layers, TheTablePointsOnlyDownward) {
  std::set<std::string> Below = {"clang"};
  for (const Layer &Next : Layers) {
    EXPECT_THAT(Next.MayInclude, testing::IsSubsetOf(Below)) << Next.Folder;
    Below.insert(Next.Folder);
  }
}

TEST(Layers, NoFolderComesByClangThroughAnother) {
  std::set<std::string> WithClang = {"clang"};
  for (const Layer &Next : Layers) {
    if (Next.MayInclude.contains("clang"))
      WithClang.insert(Next.Folder);
    else
      EXPECT_THAT(Next.MayInclude,
                  testing::Each(testing::Not(testing::AnyOfArray(
                      std::vector(WithClang.begin(), WithClang.end())))))
          << Next.Folder;
  }
}

TEST(Layers, AnUpwardIncludeIsABreach) {
  EXPECT_THAT(breachesOfFile(
                  "src/memory/A.h",
                  "#include \"facts/Facts.h\"\n#include \"model/Trace.h\"\n"),
              ElementsAre("memory/A.h may not include model"));
  EXPECT_THAT(
      breachesOfFile("src/memory/A.h", "#include \"../model/Trace.h\"\n"),
      ElementsAre("memory/A.h may not include .."));
}

TEST(Layers, ClangInTheAnalysisIsABreach) {
  for (const char *Line : {"#include \"clang/AST/Decl.h\"",
                           "#  include <clang-tidy/ClangTidyCheck.h>"})
    EXPECT_THAT(breachesOfFile("checks/A.cpp", Line),
                ElementsAre("checks/A.cpp may not include clang"));
}

TEST(Layers, ANewFolderIsABreach) {
  EXPECT_THAT(breachesOfFile("src/novel/A.h", ""),
              ElementsAre("novel is not in the table"));
}

} // namespace
} // namespace lifecycle::test
