#include "support/ClangTidy.h"
#include "llvm/Config/llvm-config.h"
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
  const std::string Other = LIFECYCLE_OTHER_LLVM_VERSION;
  const std::string Host = "clang-tidy-" + Other;
  if (!llvm::sys::findProgramByName(Host))
    GTEST_SKIP() << Host << " is not installed";

  ScratchProject Project({.Files = {{"main.cpp", "int main() {}\n"}}});
  // With a built-in check on, the host has no reason of its own to fail.
  ProcessResult Result = run(
      clangTidyCommand(Project, {"--checks=bugprone-use-after-move"}, Host));

  EXPECT_NE(Result.ExitCode, 0);
  EXPECT_THAT(Result.output(), namesVersion(Other));
  EXPECT_THAT(Result.output(),
              namesVersion(std::to_string(LLVM_VERSION_MAJOR)));
}

} // namespace
} // namespace lifecycle::test
