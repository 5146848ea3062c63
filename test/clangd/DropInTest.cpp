// What the stock clangd does, lifecycle-clangd must do too.

#include "clangd/Editor.h"
#include <filesystem>
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

std::vector<std::string> each(const llvm::json::Array &List,
                              llvm::StringRef Path) {
  std::vector<std::string> Texts;
  for (const llvm::json::Value &Item : List)
    Texts.push_back(textAt(Item, Path));
  return Texts;
}

TEST(ClangdDropIn, CompletesNavigatesAndRefactors) {
  const ScratchProject Project(
      {.Files = {{"point.h", "struct Point { int across, down; };\n"},
                 {"a.cpp",
                  "#include \"point.h\"\n"
                  "int f(Point p) { auto n = p.down; return n; }\n"}}});
  Editor Open(Project, "a.cpp");
  EXPECT_THAT(
      each(listAt(Open.askAt("textDocument/completion", "down"), "items"),
           "insertText"),
      Contains("across"));
  EXPECT_THAT(
      each(listAt(Open.askAt("textDocument/definition", "down"), ""), "uri"),
      ElementsAre(testing::EndsWith("/point.h")));
  EXPECT_THAT(each(Open.actionsAt("auto"), "title"),
              Contains(HasSubstr("deduced type")));
}

TEST(ClangdDropIn, RunsTheFastBuiltInChecksAndNotTheSlowOnes) {
  ProjectContents Contents = {
      .Files = {{".clang-tidy", "Checks: '-*,lifecycle-*,modernize-use-nullptr,"
                                "misc-const-correctness'\n"},
                {"a.cpp", "int *p = 0;\nint f() { int n = 1; return n; }\n"}}};
  EXPECT_THAT(Editor(ScratchProject(Contents), "a.cpp").findings(),
              ElementsAre(Field(&Finding::Check, "modernize-use-nullptr")));

  Contents.Files[".clangd"] =
      "Diagnostics: {ClangTidy: {FastCheckFilter: None}}\n";
  EXPECT_THAT(Editor(ScratchProject(Contents), "a.cpp").findings(),
              Contains(Field(&Finding::Check, "misc-const-correctness")));
}

TEST(ClangdDropIn, TheChecksAreOnUnlessTheConfigurationTurnsThemOff) {
  const ScratchProject Project({.Files = {{"a.cpp", R"(#include <sys/socket.h>
class Link { int fd_ = socket(AF_INET, SOCK_STREAM, 0); };
)"}}});
  writeFile(Project.configPath(), "Checks: '-*,modernize-use-nullptr'\n");
  EXPECT_THAT(Editor(Project, "a.cpp").findings(), testing::IsEmpty());
  std::filesystem::remove(Project.configPath());
  EXPECT_THAT(Editor(Project, "a.cpp").findings(),
              ElementsAre(Field(&Finding::Check, "lifecycle-missing-stop")));
}

TEST(ClangdDropIn, FindsTheBuiltInHeadersFromAnywhere) {
  const TemporaryDirectory Elsewhere;
  const std::string Copy = Elsewhere.path("clangd");
  runChecked({"cp", LIFECYCLE_CLANGD, Copy});
  const ScratchProject Project(
      {.Files = {{"a.cpp", "#include <stddef.h>\nsize_t n;\n"}}});
  EXPECT_THAT(Editor(Project, "a.cpp", Copy).errors(), testing::IsEmpty());
}

} // namespace
} // namespace lifecycle::test
