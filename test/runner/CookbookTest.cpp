// The recipes of docs/catalog.md, and --verify-config.

#include "support/Runner.h"
#include "llvm/ADT/StringExtras.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

using llvm::StringRef;
using testing::HasSubstr;

struct Recipe {
  ProjectContents Project;
  std::string Message;
};

std::vector<Recipe> readCookbook() {
  const std::string Page = readFile(LIFECYCLE_SOURCE_DIR "/docs/catalog.md");
  const StringRef Cookbook =
      StringRef(Page).split("### ").second.split("\n## ").first;
  std::vector<Recipe> All;
  for (const StringRef Section : llvm::split(Cookbook, "\n### ")) {
    const auto [Library, Rest] = Section.split("```cpp\n").second.split("```");
    const StringRef Catalog =
        Section.split("```yaml\n").second.split("```").first;
    const StringRef Use = Rest.split("```cpp\n").second.split("```").first;
    All.push_back({{.Files = {{"own.yaml", Catalog.str()},
                              {"use.cpp", ("#include <atomic>\n#include "
                                           "<functional>\n#include <thread>\n" +
                                           Library + Use)
                                              .str()}},
                    .Options = {{"lifecycle.Catalogs", "own.yaml"}}},
                   Use.split("// ").second.split('\n').first.str()});
  }
  return All;
}

RunnerResult verify(const ProjectContents &Contents) {
  const ScratchProject Project(Contents);
  return runRunner(Project.root(), {"--verify-config"}, Project.root());
}

TEST(Cookbook, EachRecipeFindsItsFaultAndNeedsItsCatalog) {
  std::vector<Recipe> All = readCookbook();
  ASSERT_EQ(All.size(), 5U);
  for (Recipe &Next : All) {
    const std::vector<Finding> Found =
        lintWithRunner(ScratchProject(Next.Project));
    ASSERT_EQ(Found.size(), 1U) << Next.Message;
    EXPECT_EQ(Found.front().Warning.Message, Next.Message);
    EXPECT_EQ(verify(Next.Project).ExitCode, 0) << Next.Message;

    Next.Project.Options.clear();
    EXPECT_THAT(lintWithRunner(ScratchProject(Next.Project)),
                testing::IsEmpty())
        << Next.Message;
  }
}

TEST(VerifyConfig, NamesAMisspeltEntryWithItsLineAndTheNearestName) {
  ProjectContents Project = readCookbook().front().Project;
  std::string &Catalog = Project.Files["own.yaml"];
  Catalog.replace(Catalog.find("mute"), 4, "mtue");
  const RunnerResult Result = verify(Project);
  EXPECT_EQ(Result.ExitCode, 1);
  EXPECT_THAT(
      Result.Out,
      HasSubstr("own.yaml:10:19: warning: 'acme::Metronome.mtue' matches no "
                "declaration; did you mean 'acme::Metronome::mute'?"));
}

TEST(VerifyConfig, SuggestsTheNamespaceThatATypeLacks) {
  ProjectContents Project = readCookbook().front().Project;
  std::string &Catalog = Project.Files["own.yaml"];
  Catalog.erase(Catalog.find("acme::"), 6);
  EXPECT_THAT(verify(Project).Out,
              HasSubstr("'Metronome' matches no declaration; did you mean "
                        "'acme::Metronome'?"));
}

TEST(VerifyConfig, NamesOptionsThatMatchNothing) {
  ProjectContents Project = readCookbook().front().Project;
  Project.Options["lifecycle.ShutdownMethods"] = "mute;setle";
  Project.Options["lifecycle.IgnoredClasses"] = "acme::*;Pulze";
  const RunnerResult Result = verify(Project);
  EXPECT_THAT(Result.Out,
              HasSubstr("begins with 'setle'; did you mean 'settle'?"));
  EXPECT_THAT(Result.Out,
              HasSubstr("'Pulze' matches no class; did you mean 'Pulse'?"));
  EXPECT_EQ(Result.count("problem"), 2U);
}

TEST(VerifyConfig, FailsIfASourceDoesNotParse) {
  ProjectContents Project = readCookbook().front().Project;
  Project.Files["broken.cpp"] = "#include <absent.h>\n";
  EXPECT_EQ(verify(Project).ExitCode, 2);
}

} // namespace
} // namespace lifecycle::test
