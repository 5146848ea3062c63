// Each file of test/cases/fixes marks the lines that its fixes add and remove.
// Those of test/cases/unfixable must be left as they are.

#include "harness/Case.h"
#include "support/ClangTidy.h"
#include "support/Runner.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <gtest/gtest.h>

namespace lifecycle::test {
namespace {

constexpr llvm::StringLiteral Cases = LIFECYCLE_SOURCE_DIR "/test/cases/";

struct Change {
  ProjectContents Before;
  std::string After;
};

/// \p Restyle rewrites each line, and gives it its end.
Change loadChange(const std::string &Path,
                  std::string (*Restyle)(llvm::StringRef)) {
  const std::string Name = llvm::sys::path::filename(Path).str();
  Change Made{loadCase((Cases + Path).str()).Project, ""};
  const std::string Text = std::exchange(Made.Before.Files[Name], "");
  for (llvm::StringRef Line : llvm::split(Text, '\n')) {
    const bool Added = Line.consume_front("//+");
    const bool Removed = Line.contains("//-");
    const std::string Code = Restyle(Line.split("//").first.rtrim());
    Made.Before.Files[Name] += Added ? "" : Code;
    Made.After += Removed ? "" : Code;
  }
  return Made;
}

std::string asItIs(llvm::StringRef Line) { return Line.str() + "\n"; }

std::string withTabsAndCrlf(llvm::StringRef Line) {
  std::string Tabs;
  while (Line.consume_front("  "))
    Tabs += '\t';
  return Tabs + Line.str() + "\r\n";
}

class Fixes : public testing::TestWithParam<std::string> {};

TEST_P(Fixes, TheRunnerMakesTheMarkedEdits) {
  const Change Wanted = loadChange(GetParam(), asItIs);
  const ScratchProject Project(Wanted.Before);
  EXPECT_EQ(runRunner(Project.root(), {"--fix"}, Project.root()).ExitCode, 1);
  EXPECT_EQ(readFile(Project.sources().front()), Wanted.After);
}

TEST_P(Fixes, ClangTidyMakesThemInTheFilesOwnStyle) {
  const Change Wanted = loadChange(GetParam(), withTabsAndCrlf);
  const ScratchProject Project(Wanted.Before, "caf\xC3\xA9 project");
  runChecked(clangTidyCommand(Project, {"--fix"}));
  EXPECT_EQ(readFile(Project.sources().front()), Wanted.After);
}

std::vector<std::string> caseNames() {
  std::vector<std::string> Names;
  for (const char *Folder : {"fixes", "unfixable"})
    for (const std::string &Path : listDirectory(Cases + Folder))
      Names.push_back(Path.substr(Cases.size()));
  return Names;
}

INSTANTIATE_TEST_SUITE_P(
    , Fixes, testing::ValuesIn(caseNames()), [](const auto &Info) {
      return llvm::sys::path::filename(Info.param).split('.').first.str();
    });

TEST(FixOption, KeepsLinksAndPermissions) {
  namespace fs = llvm::sys::fs;
  const Change Wanted = loadChange("fixes/hooks.bad.cpp", asItIs);
  const ScratchProject Project(Wanted.Before);
  const std::string Link = Project.sources().front();
  const std::string Target = Project.root() + "/target.txt";
  ASSERT_FALSE(fs::rename(Link, Target));
  ASSERT_FALSE(fs::create_link(Target, Link));
  ASSERT_FALSE(fs::setPermissions(Target, fs::owner_all));
  EXPECT_EQ(runRunner(Project.root(), {"--fix"}, Project.root()).count("fixed"),
            1U);
  EXPECT_TRUE(fs::is_symlink_file(Link));
  EXPECT_EQ(readFile(Target), Wanted.After);
  EXPECT_EQ(*fs::getPermissions(Target), fs::owner_all);
}

} // namespace
} // namespace lifecycle::test
