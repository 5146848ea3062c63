// Users' own catalogs: the example in docs/catalog.md, paths, and errors.

#include "support/ClangTidy.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <gmock/gmock.h>
#include <stdexcept>

namespace lifecycle::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

/// The manual's code block number \p Index, from 0, of those in \p Language.
std::string manualBlock(llvm::StringRef Language, unsigned Index) {
  const std::string Page = readFile(LIFECYCLE_SOURCE_DIR "/docs/catalog.md");
  const std::string Fence = "```" + Language.str() + "\n";
  llvm::StringRef Rest = Page;
  for (unsigned I = 0; I <= Index; ++I)
    Rest = Rest.split(Fence).second;
  if (Rest.empty())
    throw std::runtime_error("docs/catalog.md lacks a block of " +
                             Language.str());
  return Rest.split("```").first.str();
}

void replace(std::string &Text, const std::string &Old,
             const std::string &New) {
  const size_t At = Text.find(Old);
  if (At == std::string::npos)
    throw std::runtime_error("the example lacks '" + Old + "'");
  Text.replace(At, Old.size(), New);
}

auto isOnly(const std::string &Check, const std::string &Text) {
  return ElementsAre(AllOf(
      Field(&Finding::Check, Check),
      Field(&Finding::Warning, Field(&Remark::Message, HasSubstr(Text)))));
}

auto isTheManualsFinding() {
  return isOnly("lifecycle-missing-stop",
                "timer 'beat_' is started but never stopped");
}

class UserCatalog : public testing::Test {
protected:
  std::vector<Finding> lint() const {
    return lintWithPlugin(ScratchProject(Contents));
  }

  void moveFile(const std::string &From, const std::string &To) {
    Contents.Files[To] = Contents.Files.at(From);
    Contents.Files.erase(From);
  }

  void expectError(const std::string &Pattern) const {
    const ScratchProject Project(Contents);
    const ProcessResult Result = run(clangTidyCommand(Project));
    EXPECT_NE(Result.ExitCode, 0);
    EXPECT_THAT(Result.output(), ContainsRegex("error: [^\n]*" + Pattern));
  }

  void expectErrorAt(unsigned Line, const std::string &Pattern) const {
    expectError("/lint/acme\\.yaml:" + std::to_string(Line) +
                ":[0-9]+: [^\n]*" + Pattern);
  }

  ProjectContents Contents = {
      .Files = {{"lint/acme.yaml", manualBlock("yaml", 0)},
                {".clang-tidy", manualBlock("yaml", 1)},
                {"pulse.cpp", "#include <functional>\n" +
                                  manualBlock("cpp", 0) +
                                  manualBlock("cpp", 1)}}};
  std::string &Catalog = Contents.Files.at("lint/acme.yaml");
  std::string &Config = Contents.Files.at(".clang-tidy");
  std::string &Source = Contents.Files.at("pulse.cpp");
};

TEST_F(UserCatalog, TheExampleFindsAMissingStop) {
  EXPECT_THAT(lint(), isTheManualsFinding());
}

TEST_F(UserCatalog, TheExampleFindsAMissingWait) {
  replace(Source, "stop() {}", "stop() { beat_.mute(); }");
  EXPECT_THAT(lint(), isOnly("lifecycle-missing-wait", "'beat_'"));
}

TEST_F(UserCatalog, TheExamplePassesTheCorrectUse) {
  replace(Source, "stop() {}", "stop() { beat_.mute(); beat_.settle(); }");
  EXPECT_THAT(lint(), IsEmpty());
}

TEST_F(UserCatalog, ACallThatIsAlsoBuiltInActsOnce) {
  Catalog = R"(version: 1
resources:
  - name: database
    kind: client
    calls:
      - {names: [sqlite3_open], does: [start], handle: out1}
      - {names: [sqlite3_close], does: [close]}
)";
  Source = R"(#include <sqlite3.h>
class Store {
public:
  Store() { sqlite3_open("store.db", &db_); }
  ~Store() { sqlite3_close(db_); }
private:
  sqlite3 *db_ = nullptr;
};
)";
  EXPECT_THAT(lint(), IsEmpty());
  replace(Source, "sqlite3_close(db_);", "");
  EXPECT_THAT(lint(), isOnly("lifecycle-missing-stop", "'db_'"));
}

TEST_F(UserCatalog, TheFaultIsNotFoundWithoutIt) {
  Contents.Files.erase(".clang-tidy");
  EXPECT_THAT(lint(), IsEmpty());
}

TEST_F(UserCatalog, APathIsRelativeToAConfigurationInAParentDirectory) {
  moveFile("pulse.cpp", "service/src/pulse.cpp");
  // Neither the nearest configuration nor the compile directory is the base.
  moveFile(".clang-tidy", "service/.clang-tidy");
  moveFile("lint/acme.yaml", "service/lint/acme.yaml");
  Contents.Files["service/src/.clang-tidy"] = "InheritParentConfig: true\n";
  EXPECT_THAT(lint(), isTheManualsFinding());
}

TEST_F(UserCatalog, APathIsRelativeToTheConfigFile) {
  moveFile(".clang-tidy", "tools/tidy.yaml");
  moveFile("lint/acme.yaml", "tools/lint/acme.yaml");
  const ScratchProject Project(Contents);
  const std::string Output = runChecked(clangTidyCommand(
      Project, {"--config-file=" + Project.root() + "/tools/tidy.yaml"}));
  EXPECT_THAT(parseFindings(Output, Project.root()), isTheManualsFinding());
}

TEST_F(UserCatalog, APathIsRelativeToAConfigFileGivenByARelativePath) {
  moveFile(".clang-tidy", "tools/tidy.yaml");
  moveFile("lint/acme.yaml", "tools/lint/acme.yaml");
  const ScratchProject Project(Contents);
  Command FromTools = {"env", "--chdir=" + Project.root() + "/tools"};
  llvm::append_range(FromTools,
                     clangTidyCommand(Project, {"--config-file=tidy.yaml"}));
  EXPECT_THAT(parseFindings(runChecked(FromTools), Project.root()),
              isTheManualsFinding());
}

TEST_F(UserCatalog, AMissingFileIsAnError) {
  Contents.Files.erase("lint/acme.yaml");
  expectError("cannot read [^\n]*/lint/acme\\.yaml");
}

TEST_F(UserCatalog, AnUnknownKeyIsAnError) {
  replace(Catalog, "recurs:", "repeats:");
  expectErrorAt(6, "unknown key 'repeats'");
}

TEST_F(UserCatalog, AnUnknownEffectIsAnError) {
  replace(Catalog, "[stop]", "[silence]");
  expectErrorAt(10, "unknown");
}

TEST_F(UserCatalog, BadYamlIsAnError) {
  replace(Catalog, "[stop]}", "[stop}");
  expectErrorAt(10, "");
}

TEST_F(UserCatalog, DeepNestingIsAnError) {
  Catalog = "version: 1\ncalls:\n";
  for (unsigned I = 0; I < 200'000; ++I)
    Catalog += "- ";
  expectErrorAt(3, "nested too deeply");
}

TEST_F(UserCatalog, AMissingVersionIsAnError) {
  replace(Catalog, "version: 1\n", "");
  expectErrorAt(1, "missing required key 'version'");
}

TEST_F(UserCatalog, AnEmptyFileIsAnError) {
  Catalog.clear();
  expectErrorAt(1, "missing required key 'version'");
}

TEST_F(UserCatalog, AFutureVersionIsAnError) {
  replace(Catalog, "version: 1\n", "version: 2\nnew-key: true\n");
  expectErrorAt(1, "reads catalog version 1, not 2");
}

TEST_F(UserCatalog, CrLfLineEnds) {
  Catalog = llvm::join(llvm::split(Catalog, '\n'), "\r\n");
  EXPECT_THAT(lint(), isTheManualsFinding());
}

TEST_F(UserCatalog, ByteOrderMark) {
  Catalog.insert(0, "\xEF\xBB\xBF");
  EXPECT_THAT(lint(), isTheManualsFinding());
}

TEST_F(UserCatalog, SpacesAndAccentsInThePath) {
  replace(Config, "lint/acme.yaml", "mes règles/métronome à Zürich.yaml");
  moveFile("lint/acme.yaml", "mes règles/métronome à Zürich.yaml");
  EXPECT_THAT(lintWithPlugin(ScratchProject(Contents, "mes projets/été")),
              isTheManualsFinding());
}

} // namespace
} // namespace lifecycle::test
