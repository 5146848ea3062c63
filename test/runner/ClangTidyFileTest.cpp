// `.clang-tidy` files and NOLINT mean what they mean to clang-tidy.

#include "runner/PollerProject.h"

namespace lifecycle::test {
namespace {

class ClangTidyFile : public PollerProject {
protected:
  void addLeakySources() const {
    write("a/a.cpp", "#include <pthread.h>\n" + leakyClass("A"));
    write("b/b.cpp", "#include <pthread.h>\n" + leakyClass("B"));
    compileWith("", {"a/a.cpp", "b/b.cpp"});
  }
};

TEST_F(ClangTidyFile, WithNoneOwnHeadersAreReportedAndSystemHeadersAreNot) {
  write("own.h", leakyClass("Own"));
  write("vendor/theirs.h", leakyClass("Theirs"));
  prepend("start.cpp",
          "#include <pthread.h>\n#include <theirs.h>\n#include \"own.h\"\n");
  compileWith("-isystem vendor");
  EXPECT_TRUE(reportsIn(lint(), {"own.h", "stop.cpp"}));
}

TEST_F(ClangTidyFile, HeaderFilter) {
  write("shown.h", leakyClass("Shown"));
  write("hidden.h", leakyClass("Hidden"));
  prepend("start.cpp", "#include <pthread.h>\n#include \"shown.h\"\n"
                       "#include \"hidden.h\"\n");
  write(".clang-tidy", "HeaderFilterRegex: 'shown\\.h'\n");
  EXPECT_TRUE(reportsIn(lint(), {"shown.h", "stop.cpp"}));
}

TEST_F(ClangTidyFile, ChecksPerDirectory) {
  addLeakySources();
  write("a/.clang-tidy", "Checks: '-*'\n");
  EXPECT_TRUE(reportsIn(lint(), {"b/b.cpp", "stop.cpp"}));
}

TEST_F(ClangTidyFile, OptionsAreInheritedOnlyOnRequest) {
  addLeakySources();
  write(".clang-tidy",
        "CheckOptions: [{key: lifecycle.IgnoredClasses, value: '*'}]\n");
  write("a/.clang-tidy", "InheritParentConfig: true\n");
  write("b/.clang-tidy", "Checks: 'lifecycle-*'\n");
  EXPECT_TRUE(reportsIn(lint(), {"b/b.cpp"}));
}

TEST_F(ClangTidyFile, ADirectoryWithNoChecksStillGivesItsFacts) {
  move("start.cpp", "quiet/start.cpp");
  write("quiet/.clang-tidy", "Checks: '-*'\n");
  writeDatabase({{"quiet/start.cpp", "c++ -I. -c quiet/start.cpp"},
                 {"stop.cpp", "c++ -c stop.cpp"}});
  EXPECT_TRUE(reportsTheFault(lint()));
}

TEST_F(ClangTidyFile, WarningsAsErrors) {
  write(".clang-tidy", "WarningsAsErrors: '*'\n");
  const RunnerResult Result = lint();
  EXPECT_TRUE(reportsTheFault(Result));
  EXPECT_THAT(Result.Out, testing::HasSubstr(": error: "));
}

TEST_F(ClangTidyFile, EnablingNoCheckIsAnError) {
  write(".clang-tidy", "Checks: '-*,bugprone-*'\n");
  EXPECT_TRUE(failsWith(lint(), {"enables no check", "--checks"}));
  EXPECT_TRUE(reportsTheFault(lint({"--checks=lifecycle-*"})));
}

TEST_F(ClangTidyFile, ConfigFileReplacesIt) {
  write(".clang-tidy", "Checks: '-*'\n");
  write("ci.yaml", "Checks: 'lifecycle-*'\n");
  EXPECT_TRUE(reportsTheFault(lint({"--config-file=ci.yaml"})));
  EXPECT_TRUE(failsWith(lint({"--config-file=typo.yaml"}), {"typo.yaml"}));
}

TEST_F(ClangTidyFile, AnInvalidOneIsAnError) {
  write(".clang-tidy", "Checks: '*'\nCheks: '*'\n");
  EXPECT_TRUE(failsWith(lint(), {".clang-tidy:2:", "Cheks"}));
  write(".clang-tidy",
        "CheckOptions: [{key: lifecycle.StrictMode, value: perhaps}]\n");
  EXPECT_TRUE(failsWith(lint(), {"StrictMode"}));
}

TEST_F(ClangTidyFile, NolintSilencesOnlyTheChecksThatItNames) {
  replace("stop.cpp", "false;", "false; // NOLINT(lifecycle-missing-stop)");
  EXPECT_TRUE(reportsTheFault(lint()));
  replace("stop.cpp", "missing-stop", "missing-wait");
  EXPECT_TRUE(isClean(lint()));
}

TEST_F(ClangTidyFile, NolintInAHeader) {
  write("own.h", "// NOLINTBEGIN\n" + leakyClass("A") + "// NOLINTEND\n" +
                     "// NOLINTNEXTLINE(lifecycle-*)\n" + leakyClass("B") +
                     leakyClass("C"));
  prepend("start.cpp", "#include <pthread.h>\n#include \"own.h\"\n");
  const RunnerResult Result = lint();
  ASSERT_TRUE(reportsIn(Result, {"own.h", "stop.cpp"}));
  EXPECT_EQ(Result.Findings[0].Warning.Line, 6U);
}

TEST_F(ClangTidyFile, AnUnmatchedNolintBeginIsAnError) {
  prepend("stop.cpp", "// NOLINTBEGIN\n");
  EXPECT_TRUE(failsWith(lint(), {"NOLINTBEGIN"}));
}

TEST_F(ClangTidyFile, TheHeaderFilterIsTheSourcesAndNotTheCurrentDirectorys) {
  write("leaky.h", "#include <pthread.h>\n" + leakyClass("Leaky"));
  prepend("start.cpp", "#include \"leaky.h\"\n");
  writeFile(Scratch.path("elsewhere/.clang-tidy"),
            "HeaderFilterRegex: nothing\n");
  EXPECT_TRUE(reportsIn(
      runRunner(Scratch.path("elsewhere"), {"-p", path("build")}, Root),
      {"leaky.h", "stop.cpp"}));
}

} // namespace
} // namespace lifecycle::test
