// How the hook chooses an LLVM and guards its cache, with stand-ins for both
// LLVM and CMake.

#include "adoption/HookProject.h"
#include <future>

namespace lifecycle::test {
namespace {

class CachedRunner : public HookProject {
protected:
  CachedRunner() {
    addProgram("llvm-config", "exit 127");
    for (int Major = 14; Major <= 22; ++Major)
      addProgram("llvm-config-" + std::to_string(Major), "exit 127");
    addLlvm("22");
    buildWith("");
  }

  void addLlvm(const std::string &Major, const std::string &Rest = ".1.0") {
    const std::string Prefix = Scratch.path("llvm-" + Major);
    writeFile(Prefix + "/LLVMConfig.cmake", "");
    writeFile(Prefix + "/clang-tidy/ClangTidyCheck.h", "");
    addProgram("clang++-" + Major, "");
    addProgram("llvm-config-" + Major, "printf '%s\\n' " + Major + Rest + " '" +
                                           Prefix + "' '" + Prefix + "'");
  }

  /// Each build adds a line to `builds`, and runs \p Step before it ends. Its
  /// runner prints its own path.
  void buildWith(const std::string &Step) const {
    addProgram("cmake", R"([ "$1" = --build ] || exit 0
echo >>")" + Scratch.path("builds") +
                            R"("
mkdir "$2" "$2/bin" || exit
printf '#!/bin/sh\necho "$0"\n' >"$2/bin/lifecycle-tidy"
chmod +x "$2/bin/lifecycle-tidy"
)" + Step);
  }

  size_t builds() const { return readFile(Scratch.path("builds")).size(); }

  ProcessResult hook(Command Arguments = {}) const {
    Arguments.insert(Arguments.begin(),
                     LIFECYCLE_SOURCE_DIR "/hooks/lifecycle-tidy");
    return run(onMachine(Arguments));
  }
};

TEST_F(CachedRunner, EachLlvmGetsItsOwnAnd19IsPreferred) {
  EXPECT_TRUE(passes(hook(), "-llvm-22.1.0/lifecycle-tidy"));
  addLlvm("19");
  EXPECT_TRUE(passes(hook(), "-llvm-19.1.0/lifecycle-tidy"));
  addLlvm("19", ".1.7");
  EXPECT_TRUE(passes(hook(), "-llvm-19.1.7/lifecycle-tidy"));
  EXPECT_TRUE(passes(hook()));
  EXPECT_EQ(builds(), 3U);
}

TEST_F(CachedRunner, TwoCommitsAtOnceShareOneBuild) {
  buildWith("sleep 1");
  auto Other = std::async(std::launch::async, [&] { return hook(); });
  EXPECT_TRUE(passes(hook(), "/lifecycle-tidy\n"));
  EXPECT_TRUE(passes(Other.get(), "/lifecycle-tidy\n"));
  EXPECT_EQ(builds(), 1U);
}

TEST_F(CachedRunner, AKilledBuildIsBegunAgain) {
  buildWith("kill -KILL $PPID");
  EXPECT_NE(hook().ExitCode, 0);
  buildWith("");
  EXPECT_TRUE(passes(hook(), "/lifecycle-tidy\n"));
  EXPECT_EQ(builds(), 2U);
}

TEST_F(CachedRunner, AFailedBuildShowsItsLog) {
  buildWith("echo 'out of memory'; exit 1");
  EXPECT_TRUE(isRefused(hook(), "out of memory"));
}

TEST_F(CachedRunner, TheDatabaseMayBeWhereverTheRunnerLooks) {
  move("build/compile_commands.json", "elsewhere/compile_commands.json");
  EXPECT_TRUE(isRefused(hook(), "no compile_commands.json"));
  EXPECT_TRUE(isRefused(hook({"-p", "build"}), "no compile_commands.json"));
  EXPECT_TRUE(passes(hook({"--no-build"})));
  EXPECT_TRUE(passes(hook({"-p", "elsewhere"})));
  EXPECT_TRUE(passes(hook({"-p=elsewhere/compile_commands.json"})));
  for (const std::string Place : {".", ".Build-debug", "out/build/preset"}) {
    write(Place + "/compile_commands.json", "[]");
    EXPECT_TRUE(passes(hook())) << Place;
    remove(Place + "/compile_commands.json");
  }
}

} // namespace
} // namespace lifecycle::test
