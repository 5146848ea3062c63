// The real pre-commit, in real commits, with this project as a git URL.

#include "adoption/HookProject.h"
#include <filesystem>

namespace lifecycle::test {
namespace {

namespace fs = std::filesystem;

class PreCommit : public HookProject {
protected:
  PreCommit() {
    writeFile(Scratch.path("home/.gitconfig"),
              "[user]\nname = test\nemail = test@example.com\n");
    publishTool();
    remove(".git");
    write(".gitignore", "/build/\n");
    prepend("stop.cpp", "#define JOINS 1\n");
    configureHook("");
    commitAll(Root);
    runChecked(onMachine({"pre-commit", "install"}));
  }

  void commitAll(const std::string &Directory) const {
    runChecked(onMachine({"git", "-C", Directory, "init"}));
    runChecked(onMachine({"git", "-C", Directory, "add", "-A"}));
    runChecked(onMachine({"git", "-C", Directory, "commit", "-nm", "All"}));
  }

  /// From the working tree, which may have changes, or be no checkout at all.
  void publishTool() {
    fs::create_directory(Tool);
    for (const char *Name : {".pre-commit-hooks.yaml", "CMakeLists.txt",
                             "checks", "cmake", "docs", "hooks", "src"})
      fs::copy(fs::path(LIFECYCLE_SOURCE_DIR) / Name, fs::path(Tool) / Name,
               fs::copy_options::recursive);
    commitAll(Tool);
    runChecked(onMachine({"git", "-C", Tool, "tag", "v1.0"}));
  }

  void configureHook(const std::string &More) const {
    write(
        ".pre-commit-config.yaml",
        "repos:\n- repo: file://" + Tool +
            "\n  rev: v1.0\n  hooks:\n  - {id: lifecycle-tidy, verbose: true" +
            More + "}\n");
  }

  ProcessResult commit() const {
    runChecked(onMachine({"git", "add", "-A"}));
    const char *Llvm = "LIFECYCLE_LLVM_VERSION=" LIFECYCLE_LLVM_VERSION;
    return run(onMachine({Llvm, "git", "commit", "-m", "Change"}));
  }

  void addFault() const { replace("stop.cpp", "JOINS 1", "JOINS 0"); }
  void mendFault() const { replace("stop.cpp", "JOINS 0", "JOINS 2"); }

  const std::string Tool = Scratch.path("tool");
};

TEST_F(PreCommit, AFaultyCommitIsRefusedAndTheMendedOnePasses) {
  installRunner();
  addFault();
  EXPECT_TRUE(isRefused(commit(), "[lifecycle-missing-wait]"));
  mendFault();
  EXPECT_TRUE(passes(commit(), "2 files, 0 findings, 1 cache hit"));
  EXPECT_FALSE(fs::exists(cache()));
}

TEST_F(PreCommit, WithNoBuildItNeedsNoDatabase) {
  installRunner();
  remove("build");
  configureHook(", args: [--no-build]");
  addFault();
  EXPECT_TRUE(isRefused(commit(), "[lifecycle-missing-wait]"));
  mendFault();
  EXPECT_TRUE(passes(commit(), "2 files, 0 findings, 1 cache hit"));
}

TEST_F(PreCommit, AHeaderThatLosesItsStopIsCaught) {
  installRunner();
  const std::string Stop =
      "void stop() { on_ = false; pthread_join(id_, nullptr); }";
  write("stop.cpp", "");
  replace("poller.h", "void stop();", Stop);
  ASSERT_TRUE(passes(commit(), "0 findings"));

  replace("poller.h", Stop, "void stop() {}");
  EXPECT_TRUE(isRefused(commit(), "[lifecycle-missing-stop]"));
  replace("poller.h", "void stop() {}", "");
  EXPECT_TRUE(isRefused(commit(), "[lifecycle-missing-stop]"));
}

TEST_F(PreCommit, ManyFilesAreCheckedInOneProcess) {
  installRunner();
  for (char Name = 'a'; Name < 'm'; ++Name)
    write(Name + std::string(".hpp"), "");
  write("-dash.hpp", "");
  EXPECT_TRUE(passes(commit(), "15 files, 0 findings"));
}

TEST_F(PreCommit, ABaselineInTheArgsLetsOldFindingsPass) {
  installRunner();
  addFault();
  ASSERT_EQ(lint({"--write-baseline", "old.json"}).ExitCode, 0);
  configureHook(", args: [--baseline, old.json]");
  EXPECT_TRUE(passes(commit(), "0 findings"));
  write("stop.cpp", readFile(path("stop.cpp")) + leakyClass("New"));
  EXPECT_TRUE(isRefused(commit(), "[lifecycle-missing-stop]"));
}

TEST_F(PreCommit, TheArgsMayEndInCompilerFlags) {
  installRunner();
  configureHook(", args: [--, -std=c++20]");
  write("new.cpp", "#include <pthread.h>\n" + leakyClass("New"));
  EXPECT_TRUE(isRefused(commit(), "[lifecycle-missing-stop]"));
}

TEST_F(PreCommit, ACCommitIsBlockedOnlyIfASourceDoesNotParse) {
  installRunner();
  addFault();
  commitAll(Root);
  write("list.c", "#include \"list.h\"\n");
  writeDatabase({{"start.cpp", "c++ -c start.cpp"},
                 {"stop.cpp", "c++ -c stop.cpp"},
                 {"list.c", "cc -c list.c"}});
  EXPECT_TRUE(isRefused(commit(), "list.c did not parse"));
  const char *OnlyC = "void insert(int *restrict new, int class);\n";
  write("list.h", OnlyC);
  EXPECT_TRUE(passes(commit(), "3 files, 0 findings"));
  // By its name, this one is given the flags of a C++ source.
  write("start.h", OnlyC);
  EXPECT_TRUE(passes(commit(), "start.h, which is not in the database"));
}

TEST_F(PreCommit, ASourceOutsideTheDatabaseIsCheckedIfItParses) {
  installRunner();
  write("windows.cpp", "#include <windows.h>\n");
  EXPECT_TRUE(passes(commit(), "windows.cpp, which is not in the database"));
  write("new.cpp", "#include <pthread.h>\n" + leakyClass("New"));
  EXPECT_TRUE(isRefused(commit(), "[lifecycle-missing-stop]"));
}

TEST_F(PreCommit, ASourceInTheDatabaseMustParse) {
  installRunner();
  prepend("stop.cpp", "#include <windows.h>\n");
  EXPECT_TRUE(isRefused(commit(), "1 file did not parse"));
}

TEST_F(PreCommit, WithoutADatabaseTheCommandIsGivenAndNothingIsBuilt) {
  const char *HowTo = "cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON";
  remove("build");
  addFault();
  EXPECT_TRUE(isRefused(commit(), HowTo));
  EXPECT_FALSE(fs::exists(cache()));
  installRunner();
  EXPECT_TRUE(isRefused(commit(), HowTo));
}

TEST_F(PreCommit, AnotherVersionIsNotUsedAndMissingPackagesAreNamed) {
  addProgram("llvm-config-" LIFECYCLE_LLVM_VERSION, "exit 127");
  addProgram("llvm-config", "exit 127");
  addFault();
  EXPECT_TRUE(isRefused(commit(),
                        "apt-get install llvm-" LIFECYCLE_LLVM_VERSION
                        "-dev libclang-" LIFECYCLE_LLVM_VERSION "-dev\n"));
}

TEST_F(PreCommit, TheRunnerIsBuiltOnceAndOutlivesTheClone) {
  addFault();
  const ProcessResult First = commit();
  EXPECT_TRUE(isRefused(First, "building the runner"));
  EXPECT_TRUE(isRefused(First, "[lifecycle-missing-wait]"));

  runChecked(onMachine({"pre-commit", "clean"}));
  addProgram("cmake", "exit 1");
  mendFault();
  EXPECT_TRUE(passes(commit(), "0 findings"));
}

} // namespace
} // namespace lifecycle::test
