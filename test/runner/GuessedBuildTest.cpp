// --no-build finds the sources and the flags of a bare checkout.

#include "runner/BareCheckout.h"
#include <filesystem>

namespace lifecycle::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using GuessedBuild = BareCheckout;

std::string onlyIf(const std::string &Condition, const std::string &Code) {
  return "#if " + Condition + "\n" + Code + "#endif\n";
}

TEST_F(GuessedBuild, FindsAFaultAndPassesOnceItIsFixed) {
  write("src/worker.c", worker(""));
  EXPECT_THAT(lint(), hasFindings(1));
  write("src/worker.c", worker(Join));
  const RunnerResult Fixed = lint();
  EXPECT_THAT(Fixed, hasFindings(0));
  EXPECT_THAT(Fixed.Err, HasSubstr("100% of 3 functions read whole"));
}

TEST_F(GuessedBuild, IsSuggestedWhereThereIsNoDatabase) {
  write("worker.c", worker(""));
  const RunnerResult Result = runRunner(Root, {}, Root);
  EXPECT_EQ(Result.ExitCode, 2);
  EXPECT_THAT(Result.Err, HasSubstr("--no-build"));
}

TEST_F(GuessedBuild, GoesWithNeitherADatabaseNorFlags) {
  write("worker.c", worker(""));
  for (const Command &Extra : {Command{"-p", "."}, {"worker.c", "--", "-DX"}}) {
    const RunnerResult Result = lint(Extra);
    EXPECT_EQ(Result.ExitCode, 2);
    EXPECT_THAT(Result.Err, HasSubstr("--extra-arg"));
  }
}

TEST_F(GuessedBuild, ACheckoutWithoutSourcesDoesNotPass) {
  const RunnerResult Result = lint();
  EXPECT_EQ(Result.ExitCode, 2);
  EXPECT_THAT(Result.Err, HasSubstr("nothing was analysed"));
}

TEST_F(GuessedBuild, WritesOnlyACacheThatGitDoesNotSee) {
  write("worker.c", "#include \"config.h\"\n" + worker(""));
  write("config.h.in", "#undef HAVE_UNISTD_H\n");
  write("configure", "#!/bin/sh\ntouch was-run\n");
  const Command Status{"git", "-C", Root, "status", "--porcelain"};
  const std::string Before = runChecked(Status);
  EXPECT_THAT(lint(), hasFindings(1));
  EXPECT_EQ(runChecked(Status), Before);
  EXPECT_EQ(lint().count("cache hit"), 1U);
}

TEST_F(GuessedBuild, HonoursGitignoreWithAndWithoutARepository) {
  write("worker.c", worker(Join));
  write("out/copy.c", worker("", "copy"));
  write(".gitignore", "out/\r\n");
  EXPECT_THAT(lint(), hasFindings(0));
  std::filesystem::remove_all(Root + "/.git");
  EXPECT_THAT(lint(), hasFindings(0));
  write(".gitignore", "");
  EXPECT_THAT(lint(), hasFindings(1));
}

TEST_F(GuessedBuild, LintsATrackedFileThatMatchesGitignore) {
  write("worker.c", worker(""));
  write(".gitignore", "*.c\n");
  runChecked({"git", "-C", Root, "add", "--force", "worker.c"});
  EXPECT_THAT(lint(), hasFindings(1));
}

TEST_F(GuessedBuild, TakesTheProjectFromAPathOutsideTheCurrentDirectory) {
  write("worker.c", worker(""));
  EXPECT_THAT(runRunner(Directory.path(""), {"--no-build", Root}, Root),
              hasFindings(1));
}

TEST_F(GuessedBuild, GivesEachSourceTheNearestOfTwoHeadersWithOneName) {
  for (const std::string Part : {"client", "server"}) {
    write(Part + "/include/lib/mode.h", "#define IS_" + Part + " 1\n");
    write(Part + "/src/worker.c",
          "#include <lib/mode.h>\n" + onlyIf("IS_" + Part, worker("", Part)));
  }
  EXPECT_THAT(lint(), hasFindings(2));
}

TEST_F(GuessedBuild, PrefersTheSystemsStandardHeaderToAReplacement) {
  write("compat/pthread.h", "#error only for other systems\n");
  write("worker.c", worker(""));
  EXPECT_THAT(lint(), hasFindings(1));
}

TEST_F(GuessedBuild, FindsTheFlagsOfAnInstalledLibrary) {
  write("worker.c",
        "#include <glib.h>\n" + onlyIf("GLIB_MAJOR_VERSION == 2", worker("")));
  EXPECT_THAT(lint(), hasFindings(1));
}

TEST_F(GuessedBuild, ReadsTheStandardAndTheMacrosFromCMake) {
  write("CMakeLists.txt", "\xEF\xBB\xBFset(CMAKE_CXX_STANDARD 20)\r\n"
                          "option(WITH_A \"a (default)\" ON)\r\n"
                          "if(WITH_A AND NOT WIN32)\r\n"
                          "  add_definitions(-DA=2) # -DB\r\n"
                          "else()\r\n"
                          "  add_compile_definitions(B)\r\n"
                          "endif()\r\n");
  write("worker.c", onlyIf("A == 2 && !defined B", worker("")));
  write("modern.cpp", "consteval int one() { return 1; }\n");
  const RunnerResult Result = lint();
  EXPECT_THAT(Result, hasFindings(1));
  EXPECT_THAT(Result.Err, HasSubstr("100% of 4 functions"));
}

TEST_F(GuessedBuild, ReadsTheUnconditionalMacrosOfAMakefile) {
  write("Makefile", "CFLAGS += -DA -DNAME=\\\"$(NAME)\\\"\n"
                    "ifdef DEBUG\nCFLAGS += -DB\nendif\n");
  write("worker.c", "const char *name(void) { return \"is \" NAME; }\n" +
                        onlyIf("defined A && !defined B", worker("")));
  const RunnerResult Result = lint();
  EXPECT_THAT(Result, hasFindings(1));
  EXPECT_THAT(Result.Err, HasSubstr("100% of 4 functions"));
}

TEST_F(GuessedBuild, FillsInATemplateWithWhatTheSystemHas) {
  write("worker.c",
        "#include \"config.h\"\n" +
            onlyIf("defined HAVE_SYS_EPOLL_H && defined HAVE_ACCEPT4 && "
                   "!defined HAVE_SYS_EVENT_H && !defined HAVE_KQUEUE",
                   worker("")));
  for (const std::string Keyword : {"undef", "cmakedefine", "mesondefine"}) {
    std::string Template;
    for (const char *Name : {"SYS_EPOLL_H", "ACCEPT4", "SYS_EVENT_H", "KQUEUE"})
      Template += "#" + Keyword + " HAVE_" + Name + "\r\n";
    write("cmake/config.h.in", Template);
    EXPECT_THAT(lint(), hasFindings(1)) << Keyword;
  }
  write("cmake/config.h.in", "");
  EXPECT_THAT(lint(), hasFindings(0)) << "the cache has the old stand-in";
}

TEST_F(GuessedBuild, MakesUpNoPathForAnIncludeOfATemplate) {
  write("worker.c", "#include \"config.h\"\n" + worker(Join) +
                        "int version(void) { return JSON_VERSION; }\n");
  write("config.h.in", "#include <@JSON_PREFIX@/json.h>\n");
  EXPECT_THAT(lint().Err, testing::HasSubstr("@JSON_PREFIX@/json.h"));
}

TEST_F(GuessedBuild, MakesUpTheHeaderThatAutoheaderWould) {
  write("configure.ac", "AC_CONFIG_HEADERS([config.h])\n"
                        "AH_BOTTOM([#define LIST(a) a[0]])\n");
  write("worker.c", "#ifdef HAVE_CONFIG_H\n#include <config.h>\n#endif\n" +
                        onlyIf("HAVE_UNISTD_H && defined LIST", worker("")));
  EXPECT_THAT(lint(), hasFindings(1));
}

TEST_F(GuessedBuild, PrefersAGeneratedHeaderToItsTemplate) {
  write("worker.c", "#include \"config.h\"\n" + onlyIf("CHOSEN", worker("")));
  write("config.h.in", "#undef CHOSEN\n");
  write(".gitignore", "build\n");
  EXPECT_THAT(lint(), hasFindings(0));
  write("build/config.h", "#define CHOSEN 1\n");
  EXPECT_THAT(lint(), hasFindings(1));
}

TEST_F(GuessedBuild, PrefersATemplateToTheHeaderOfAnotherPlatform) {
  write("src/worker.c", "#include \"config.h\"\n" + worker(""));
  write("config.h.in", "#undef HAVE_UNISTD_H\n");
  write("msvc/config.h", "#include <windows.h>\n");
  EXPECT_THAT(lint(), hasFindings(1));
}

TEST_F(GuessedBuild, SkipsAndCountsTheSourcesOfOtherPlatforms) {
  write("worker.c", worker(Join));
  write("service.c", "#include <windows.h>\n" + worker("", "service"));
  write("darwin/poll.c", worker("", "poller"));
  write("io_win.c", "HANDLE open_port(void) { return 0; }\n");
  write("mac_address.c", worker("", "mac"));
  const RunnerResult Result = lint();
  ASSERT_THAT(Result, hasFindings(1));
  EXPECT_EQ(Result.Findings.front().Warning.File, "mac_address.c");
  EXPECT_THAT(Result.Err, HasSubstr("3 sources for other platforms skipped"));
}

TEST_F(GuessedBuild, ReadsAnIncludedSourceOnce) {
  write("part.c", worker(""));
  write("whole.c", "#include \"part.c\"\n");
  EXPECT_EQ(lint().count("file"), 1U);
  write("whole.c", "#ifdef ALL_IN_ONE\n#include \"part.c\"\n#endif\n");
  const RunnerResult Apart = lint();
  EXPECT_THAT(Apart, hasFindings(1));
  EXPECT_THAT(Apart.Err, Not(HasSubstr("skipped")));
}

} // namespace
} // namespace lifecycle::test
