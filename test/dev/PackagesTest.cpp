// How ./dev installs packages, on a PATH that holds only stand-ins.

#include "support/Files.h"
#include "support/Process.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

class DevPackages : public testing::Test {
protected:
  void addProgram(const std::string &Name, const std::string &Script) {
    std::string Path = Machine.path("bin/" + Name);
    writeFile(Path, "#!/bin/sh\n" + Script + "\n");
    ASSERT_FALSE(llvm::sys::fs::setPermissions(Path, llvm::sys::fs::owner_all));
  }

  /// A Debian machine that lacks the packages matching a shell pattern. Its
  /// programs print their command lines, and cmake ends the run.
  void setUpDebian(const std::string &Missing, int UserId) {
    addProgram("dpkg-query",
               "case $3 in " + Missing +
                   ") echo not-installed;; *) echo installed;; esac");
    addProgram("id", "echo " + std::to_string(UserId));
    addProgram("apt-get", "echo apt-get \"$@\"");
    addProgram("env", "shift; \"$@\"");
    addProgram("cmake", "exit 1");
  }

  ProcessResult runDev(const std::string &Action,
                       const std::string &LlvmVersion = "") {
    return run({"env", "PATH=" + Machine.path("bin"),
                "LLVM_VERSION=" + LlvmVersion,
                llvm::sys::findProgramByName("bash").get(),
                std::string(LIFECYCLE_SOURCE_DIR) + "/dev", Action});
  }

  TemporaryDirectory Machine;
};

TEST_F(DevPackages, TheDemoInstallsOnlyWhatItNeedsAndLacks) {
  setUpDebian("libsqlite3-dev|libgrpc++-dev|libgtest-dev|shellcheck",
              /*UserId=*/0);
  EXPECT_THAT(runDev("demo").Out,
              EndsWith("--no-install-recommends libsqlite3-dev\n"));
}

TEST_F(DevPackages, TheBuildInstallsWhatTheLanguageServerLinks) {
  setUpDebian("libsqlite3-dev|libgrpc++-dev", /*UserId=*/0);
  EXPECT_THAT(runDev("build").Out,
              EndsWith("--no-install-recommends libgrpc++-dev\n"));
}

TEST_F(DevPackages, AptIsLeftAloneWhenNothingIsMissing) {
  setUpDebian("none", /*UserId=*/0);
  EXPECT_EQ(runDev("test").output(), "");
}

TEST_F(DevPackages, AUserInstallsThroughSudo) {
  setUpDebian("llvm-22-dev", /*UserId=*/1000);
  addProgram("sudo", "printf 'sudo '; \"$@\"");
  EXPECT_THAT(runDev("build", "22").Out,
              testing::ContainsRegex("sudo apt-get install .* llvm-22-dev"));
}

TEST_F(DevPackages, AUserWithoutSudoIsGivenTheCommand) {
  setUpDebian("cmake", /*UserId=*/1000);
  ProcessResult Result = runDev("build");
  EXPECT_NE(Result.ExitCode, 0);
  EXPECT_THAT(Result.Err, EndsWith("As root, run: apt-get install cmake\n"));
}

TEST_F(DevPackages, WithoutAptThePackagesAreListed) {
  ProcessResult Result = runDev("demo");
  EXPECT_NE(Result.ExitCode, 0);
  EXPECT_THAT(Result.Err, HasSubstr("libclang-19-dev"));
  EXPECT_THAT(Result.Err, Not(HasSubstr("libgtest-dev")));
}

TEST_F(DevPackages, AnInvalidLlvmVersionIsRefused) {
  ProcessResult Result = runDev("build", "19.1");
  EXPECT_EQ(Result.ExitCode, 2);
  EXPECT_THAT(Result.Err, HasSubstr("LLVM_VERSION"));
}

TEST_F(DevPackages, TheFuzzersInstallTheirRuntime) {
  setUpDebian("libclang-rt-19-dev", /*UserId=*/0);
  EXPECT_THAT(runDev("fuzz").Out, EndsWith(" libclang-rt-19-dev\n"));
}

TEST_F(DevPackages, ASanitizerMustBeNamed) {
  ProcessResult Result = runDev("sanitize");
  EXPECT_EQ(Result.ExitCode, 2);
  EXPECT_THAT(Result.Err, HasSubstr("address or thread"));
}

} // namespace
} // namespace lifecycle::test
