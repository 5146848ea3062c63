// --exclude, directories as arguments, extra flags, and the names of options.

#include "runner/PollerProject.h"

namespace lifecycle::test {

namespace {

using testing::HasSubstr;

class Scope : public PollerProject {
protected:
  Scope() : PollerProject("vendor/my [app]") {
    write("lib/vendor/leaky.cpp",
          "#include <pthread.h>\n" + leakyClass("Leaky"));
    compileWith("", {"lib/vendor/leaky.cpp"});
  }
};

TEST_F(Scope, ExcludeMatchesWholeNamesBelowTheRoot) {
  for (const std::string Glob :
       {"vendor", "vendor/", "lib/vendor/*", "*/vendor/*", "**/vendor/**",
        "leak*.cpp", "./lib"}) {
    const RunnerResult Result = lint({"--exclude=" + Glob});
    EXPECT_TRUE(reportsTheFault(Result)) << Glob;
    EXPECT_EQ(Result.count("hidden by filters"), 1U);
    EXPECT_EQ(Result.count("resource"), 1U);
  }
  for (const std::string Glob : {"vend", "./vendor"})
    EXPECT_EQ(lint({"--exclude=" + Glob}).Findings.size(), 2U) << Glob;
  EXPECT_TRUE(failsWith(lint({"--exclude=*"}), {"every file is excluded"}));
}

TEST_F(Scope, ExcludedBodiesAreFollowedAndTheirConfigurationIsNot) {
  write(".clang-tidy",
        "CheckOptions: [{key: lifecycle.Exclude, value: 'x;vendor'}]\n");
  write("lib/vendor/.clang-tidy", "Checks: [[\n");
  prepend("lib/vendor/leaky.cpp", "void reap(unsigned long *) {}\n");
  prepend("stop.cpp", "void reap(unsigned long *);\n");
  replace("stop.cpp", "false;", "false; reap(&id_);");
  EXPECT_TRUE(reportsTheFault(lint()));
}

TEST_F(Scope, ADirectoryNarrowsTheReport) {
  EXPECT_TRUE(reportsIn(lint({"lib"}), {"lib/vendor/leaky.cpp"}));
  EXPECT_TRUE(reportsIn(lint({"."}), {"lib/vendor/leaky.cpp", "stop.cpp"}));
  EXPECT_TRUE(
      reportsIn(lint({"lib", "--", "-std=c++17"}), {"lib/vendor/leaky.cpp"}));
  write("docs/a.md", "");
  EXPECT_TRUE(failsWith(lint({"docs"}), {"none of the named files"}));
}

TEST_F(Scope, ExtraArgumentsGoBeforeAndAfterTheCommands) {
  compileWith("-UJOINS");
  EXPECT_TRUE(isClean(lint({"--extra-arg=-DJOINS"})));
  EXPECT_TRUE(reportsTheFault(lint({"--extra-arg-before=-DJOINS"})));
}

TEST_F(Scope, AMisspeltOptionIsAnErrorThatSuggestsTheRightOne) {
  for (const std::string Key :
       {"lifecycle.IgnoredClases", "lifecycle-missing-stop.IgnoredClasses",
        "lifecyle.IgnoredClasses"}) {
    write(".clang-tidy", "CheckOptions: [{key: " + Key + ", value: A}]\n");
    EXPECT_TRUE(
        failsWith(lint(), {Key, "did you mean 'lifecycle.IgnoredClasses'?"}));
  }
}

TEST_F(Scope, KeysOfOtherVersionsArePassedOverButSlipsAreNot) {
  for (const char *Text :
       {"AnalyzeTemporaryDtors: false\nChecks: "
        "'-*,lifecycle-missing-wait'\nOfLater:\n  - a\n  - b\n",
        "{OfLater: {a: b}, Checks: '-*,lifecycle-missing-wait', Last: 1}\n"}) {
    write(".clang-tidy", Text);
    EXPECT_TRUE(reportsTheFault(lint())) << Text;
  }
  write(".clang-tidy", "Cheks: '-*'\n");
  EXPECT_TRUE(failsWith(lint(), {".clang-tidy:1:1", "did you mean 'Checks'?"}));
}

TEST_F(Scope, AFindingOutsideTheRepositoryIsAnnotatedInsideIt) {
  move("poller.h", "../sdk/poller.h");
  replace("../sdk/poller.h", "void start();",
          "void start() { pthread_create(&id_, nullptr, loop, this); }");
  replace("start.cpp", "void Poller::start()", "// ");
  replace("stop.cpp", "on_ = false;", "");
  compileWith("-I../sdk");
  EXPECT_THAT(lint({"--format=github"}).Out,
              HasSubstr("::warning file=start.cpp,"));
}

} // namespace

} // namespace lifecycle::test
