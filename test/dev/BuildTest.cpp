// What ./dev asks of CMake and CTest, which stand-ins print.

#include "support/Files.h"
#include "support/Process.h"
#include "llvm/Support/Regex.h"
#include <cstdlib>
#include <filesystem>
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

class DevBuild : public testing::Test {
protected:
  DevBuild() {
    // A copy, so that nothing is written to the real build directories.
    writeFile(Machine.path("dev"), readFile(LIFECYCLE_SOURCE_DIR "/dev"));
    addProgram("dpkg-query", "echo installed");
    addProgram("apt-get", "exit 1");
    addProgram("cmake", R"(echo cmake "$@" "[$CCACHE_SLOPPINESS]")");
    addProgram("ctest", R"(echo ctest "$@")");
  }

  void addProgram(const std::string &Name, const std::string &Script) const {
    const std::string Path = Machine.path("bin/" + Name);
    writeFile(Path, "#!/bin/sh\n" + Script + "\n");
    std::filesystem::permissions(Path, std::filesystem::perms::owner_all);
  }

  std::string runDev(const std::string &Action,
                     const Command &Environment = {}) const {
    Command Whole = {"env", "-i",
                     "PATH=" + Machine.path("bin:") + std::getenv("PATH")};
    Whole.insert(Whole.end(), Environment.begin(), Environment.end());
    Whole.insert(Whole.end(), {"bash", Machine.path("dev"), Action});
    return runChecked(Whole);
  }

  TemporaryDirectory Machine;
};

TEST_F(DevBuild, AssertionsAreKeptOnlyOnRequest) {
  EXPECT_THAT(runDev("build"), HasSubstr("-DLIFECYCLE_ASSERTIONS=OFF"));
  EXPECT_THAT(runDev("build", {"LIFECYCLE_ASSERTIONS=ON"}),
              HasSubstr("-DLIFECYCLE_ASSERTIONS=ON"));
}

TEST_F(DevBuild, CcacheMayReuseWhatIsBuiltOnAPrecompiledHeader) {
  EXPECT_THAT(runDev("build"), HasSubstr("[pch_defines,time_macros]"));
  EXPECT_THAT(runDev("build", {"CCACHE_SLOPPINESS=locale"}),
              HasSubstr("[locale,pch_defines,time_macros]"));
}

TEST_F(DevBuild, TheSmokeTestRunsTheDefaultBuildsTestsOnAnotherVersion) {
  addProgram(
      "ctest",
      R"(echo ctest "$@" "$LIFECYCLE_TEST_BUILD" "$LIFECYCLE_TEST_CLANG_TIDY")");
  EXPECT_THAT(runDev("smoke", {"LLVM_VERSION=22"}),
              AllOf(HasSubstr("--build build-22-smoke --target "
                              "lifecycle-plugin lifecycle-tidy"),
                    ContainsRegex("ctest --test-dir build "
                                  ".*rule/.*/build-22-smoke clang-tidy-22")));
}

TEST_F(DevBuild, TheMatrixTakesFromCondaForgeWhatDebianLacks) {
  addProgram("micromamba", R"(mkdir -p "$5"; echo micromamba "$@")");
  const std::string Log = runDev("matrix");
  for (int Major = 14; Major <= 22; ++Major)
    EXPECT_THAT(Log, HasSubstr("-DLLVM_VERSION=" + std::to_string(Major)));
  EXPECT_THAT(Log, AllOf(HasSubstr("clangdev=18"),
                         testing::Not(HasSubstr("clangdev=19"))));
}

TEST(Build, NoHeaderBesideThoseOfLlvmCanHideTheSystems) {
  const std::string Commands =
      readFile(LIFECYCLE_BINARY_DIR "/compile_commands.json");
  EXPECT_THAT(Commands, HasSubstr("/llvm-include"));
  EXPECT_FALSE(llvm::Regex("llvm-[0-9]+/include").match(Commands));
  for (const std::string &Path :
       listDirectory(LIFECYCLE_BINARY_DIR "/llvm-include"))
    EXPECT_THAT(Path, ContainsRegex("/(llvm|clang)[a-z-]*$"));
}

} // namespace
} // namespace lifecycle::test
