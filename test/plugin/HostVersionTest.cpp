#include "support/ClangTidy.h"
#include "llvm/Support/Program.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

/// Matches a major version as a word, not as digits of a path.
auto namesVersion(const std::string &Major) {
  return testing::ContainsRegex("(LLVM |clang-tidy[ -])" + Major + "[^0-9]");
}

// Unguarded, such a plugin loads, finds nothing and exits 0.
TEST(HostVersion, AnotherMajorIsRefusedWithBothVersions) {
  const std::string Version = runChecked({runnerPath(), "--version"});
  const std::string Own =
      llvm::StringRef(Version).split("LLVM ").second.split('.').first.str();
  const ScratchProject Project({.Files = {{"main.cpp", "int main() {}\n"}}});
  unsigned Tried = 0;
  for (int Major = 14; Major <= 22; ++Major) {
    const std::string Other = std::to_string(Major);
    const auto Host = llvm::sys::findProgramByName("clang-tidy-" + Other);
    if (Other == Own || !Host)
      continue;
    ++Tried;
    // With a built-in check on, the host has no reason of its own to fail.
    const ProcessResult Result = run(
        clangTidyCommand(Project, {"--checks=bugprone-use-after-move"}, *Host));
    EXPECT_NE(Result.ExitCode, 0);
    EXPECT_THAT(Result.output(), namesVersion(Other));
    EXPECT_THAT(Result.output(), namesVersion(Own));
  }
  if (Tried == 0)
    GTEST_SKIP() << "no other clang-tidy is installed";
}

} // namespace
} // namespace lifecycle::test
