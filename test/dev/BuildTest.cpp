// What ./dev asks of CMake and CTest, which stand-ins print.

#include "support/Files.h"
#include "support/Process.h"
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

TEST_F(DevBuild, TheSmokeTestBuildsOnlyWhatTheCasesNeed) {
  EXPECT_THAT(
      runDev("smoke", {"LLVM_VERSION=22"}),
      AllOf(HasSubstr("--build build-22-smoke --target lifecycle-case-tests"),
            ContainsRegex("ctest --test-dir build-22-smoke .*rule/")));
}

} // namespace
} // namespace lifecycle::test
