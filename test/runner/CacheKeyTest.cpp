// What makes the cache hit, and what makes it miss.

#include "runner/PollerProject.h"
#include <filesystem>

namespace lifecycle::test {
namespace {

namespace fs = std::filesystem;

class CacheKey : public PollerProject {
protected:
  /// Expects a run to have \p Hits, and to print what one with no cache does.
  RunnerResult lintWithHits(unsigned Hits) const {
    RunnerResult Result = lint();
    EXPECT_EQ(Result.count("cache hit"), Hits);
    EXPECT_EQ(Result.Out, lint({"--no-cache"}).Out);
    return Result;
  }

  void includeSettings(const std::string &Flags) const {
    prepend("stop.cpp", "#include \"settings.h\"\n");
    write("include/settings.h", "#define JOINS 0\n");
    compileWith(Flags);
    EXPECT_TRUE(reportsTheFault(lint()));
  }
};

TEST_F(CacheKey, NothingChanged) {
  EXPECT_TRUE(reportsTheFault(lintWithHits(0)));
  EXPECT_TRUE(reportsTheFault(lintWithHits(2)));
}

TEST_F(CacheKey, ANewTimeStampAloneStillHits) {
  lint();
  for (const char *Name : {"poller.h", "stop.cpp"})
    fs::last_write_time(path(Name), fs::last_write_time(path(Name)) +
                                        std::chrono::hours(1));
  EXPECT_TRUE(reportsTheFault(lintWithHits(2)));
}

TEST_F(CacheKey, ASourceChangesButKeepsItsSizeAndTimeStamp) {
  EXPECT_TRUE(reportsTheFault(lint()));
  const auto Before = fs::last_write_time(path("stop.cpp"));
  replace("stop.cpp", "#if JOINS", "#if 11111");
  fs::last_write_time(path("stop.cpp"), Before);
  EXPECT_TRUE(isClean(lintWithHits(1)));
}

TEST_F(CacheKey, AHeaderChangesAndChangesBack) {
  includeSettings("-Iinclude");
  write("include/settings.h", "#define JOINS 1\n");
  EXPECT_TRUE(isClean(lintWithHits(1)));
  write("include/settings.h", "#define JOINS 0\n");
  EXPECT_TRUE(reportsTheFault(lintWithHits(2)));
}

TEST_F(CacheKey, ASystemHeaderChanges) {
  includeSettings("-isystem include");
  write("include/settings.h", "#define JOINS 1\n");
  EXPECT_TRUE(isClean(lintWithHits(1)));
}

TEST_F(CacheKey, AHeaderIsRemoved) {
  includeSettings("-Iinclude");
  remove("include/settings.h");
  EXPECT_TRUE(failsWith(lint(), {"'settings.h' file not found"}));
}

TEST_F(CacheKey, AMissingHeaderIsGenerated) {
  prepend("stop.cpp", "#include \"settings.h\"\n");
  write("include/README", "");
  compileWith("-Iinclude");
  const RunnerResult First = lint();
  const RunnerResult Second = lint();
  EXPECT_EQ(Second.count("cache hit"), 2U);
  for (const RunnerResult &Result : {First, Second})
    EXPECT_TRUE(failsWith(
        Result, {"stop.cpp:1:10: error: 'settings.h' file not found"}));
  write("include/settings.h", "#define JOINS 1\n");
  EXPECT_TRUE(isClean(lintWithHits(1)));
}

TEST_F(CacheKey, AHeaderThatALibraryLacksIsInstalled) {
  prepend("stop.cpp", "#include <library.h>\n");
  write("system/library.h", "#include <base/settings.h>\n");
  compileWith("-isystem system");
  EXPECT_TRUE(failsWith(lint(), {"'base/settings.h' file not found"}));
  EXPECT_EQ(lint().count("cache hit"), 2U);
  write("system/base/settings.h", "#define JOINS 1\n");
  EXPECT_TRUE(isClean(lintWithHits(1)));
}

TEST_F(CacheKey, ASourceWithAnyOtherErrorIsParsedAgain) {
  prepend("stop.cpp", "not C++\n");
  lint();
  EXPECT_EQ(lint().count("cache hit"), 1U);
}

TEST_F(CacheKey, ANewHeaderBesideTheSourceShadowsAnOldOne) {
  includeSettings("-Iinclude");
  write("settings.h", "#define JOINS 1\n");
  EXPECT_TRUE(isClean(lintWithHits(1)));
}

TEST_F(CacheKey, ANewHeaderEarlierOnThePathShadowsAnOldOne) {
  write("local/README", "");
  includeSettings("-Ilocal -Iinclude");
  write("local/settings.h", "#define JOINS 1\n");
  EXPECT_TRUE(isClean(lintWithHits(1)));
}

TEST_F(CacheKey, AHeaderInANewDirectoryShadowsAnOldOne) {
  includeSettings("-Ibuild/generated -Iinclude");
  write("build/generated/settings.h", "#define JOINS 1\n");
  EXPECT_TRUE(isClean(lint()));
}

TEST_F(CacheKey, AnOptionalHeaderAppears) {
  prepend("stop.cpp", "#define JOINS __has_include(\"joins.h\")\n");
  EXPECT_TRUE(reportsTheFault(lint()));
  write("joins.h", "");
  EXPECT_TRUE(isClean(lintWithHits(1)));
}

TEST_F(CacheKey, TheFlagsChange) {
  EXPECT_TRUE(reportsTheFault(lint()));
  compileWith("-DJOINS");
  EXPECT_TRUE(isClean(lintWithHits(0)));
}

TEST_F(CacheKey, AResponseFileChanges) {
  write("flags.rsp", "-DJOINS=0");
  compileWith("@flags.rsp");
  EXPECT_TRUE(reportsTheFault(lint()));
  write("flags.rsp", "-DJOINS=1");
  EXPECT_TRUE(isClean(lintWithHits(0)));
}

TEST_F(CacheKey, ExtraArgsChange) {
  EXPECT_TRUE(reportsTheFault(lint()));
  write(".clang-tidy", "ExtraArgs: [-DJOINS]\n");
  EXPECT_TRUE(isClean(lintWithHits(0)));
}

TEST_F(CacheKey, AnOptionThatShapesNoFactKeepsTheFacts) {
  EXPECT_TRUE(reportsTheFault(lint()));
  write(".clang-tidy",
        "CheckOptions: [{key: lifecycle.IgnoredClasses, value: Poller}]\n");
  EXPECT_TRUE(isClean(lintWithHits(2)));
}

TEST_F(CacheKey, NoOptionOfTheAnalysisParsesAgain) {
  EXPECT_TRUE(reportsTheFault(lint()));
  for (const std::string Option :
       {"StrictMode, value: true", "BootstrapMethods, value: ignite",
        "ShutdownMethods, value: douse", "HookFunctions, value: arm"}) {
    SCOPED_TRACE(Option);
    write(".clang-tidy", "CheckOptions: [{key: lifecycle." + Option + "}]\n");
    EXPECT_TRUE(reportsTheFault(lintWithHits(2)));
  }
}

TEST_F(CacheKey, TheEnabledChecksChange) {
  EXPECT_TRUE(reportsTheFault(lint()));
  EXPECT_TRUE(isClean(lint({"--checks=-lifecycle-missing-wait"})));
  write(".clang-tidy", "Checks: -lifecycle-missing-wait\n");
  EXPECT_TRUE(isClean(lintWithHits(2)));
}

TEST_F(CacheKey, NamingFilesNarrowsOnlyThatRun) {
  write("other.cpp", "int other;\n");
  compileWith("", {"other.cpp"});
  EXPECT_TRUE(isClean(lint({"other.cpp"})));
  EXPECT_TRUE(reportsTheFault(lintWithHits(3)));
  EXPECT_TRUE(isClean(lint({"other.cpp"})));
}

TEST_F(CacheKey, ASourceLeavesTheDatabase) {
  EXPECT_TRUE(reportsTheFault(lint()));
  writeDatabase({{path("start.cpp"), "/usr/bin/c++ -c " + path("start.cpp")}});
  EXPECT_TRUE(isClean(lintWithHits(1)));
}

TEST_F(CacheKey, ACatalogChanges) {
  write("acme.h", R"(namespace acme {
struct Metronome { void every(void (*)()) {} void mute() {} };
}
)");
  write("pulse.cpp", R"(#include "acme.h"
class Pulse {
public:
  void start() { beat_.every([] {}); }
  void stop() {}
private:
  acme::Metronome beat_;
};
)");
  compileWith("-DJOINS", {"pulse.cpp"});
  write(".clang-tidy",
        "CheckOptions: [{key: lifecycle.Catalogs, value: acme.yaml}]\n");
  write("acme.yaml", R"(version: 1
resources:
  - name: timer
    kind: timer
    recurs: true
    types: ["other::Metronome"]
    calls:
      - {names: [.every], does: [start], callback: arg0}
      - {names: [.mute], does: [stop]}
)");
  EXPECT_TRUE(isClean(lint()));
  replace("acme.yaml", "other::", "acme::");
  EXPECT_TRUE(reportsIn(lintWithHits(3), {"pulse.cpp"}));
}

TEST_F(CacheKey, ACatalogMakesLibraryCodeOfAHeader) {
  write("acme.h", "#include <pthread.h>\nnamespace acme {\n" +
                      leakyClass("Leaky") + "}\n");
  prepend("start.cpp", "#include \"acme.h\"\n");
  write(".clang-tidy",
        "CheckOptions: [{key: lifecycle.Catalogs, value: acme.yaml}]\n");
  write("acme.yaml", "version: 1\n");
  EXPECT_TRUE(reportsIn(lint(), {"acme.h", "stop.cpp"}));
  write("acme.yaml", "version: 1\nprefixes: ['acme::']\n");
  EXPECT_TRUE(reportsTheFault(lintWithHits(0)));
}

TEST_F(CacheKey, TheCheckoutMoves) {
  includeSettings("-I" + path("include"));
  const std::vector<Finding> Before = lint().Findings;
  const std::string Elsewhere = Scratch.path("a-longer-name");
  fs::rename(Root, Elsewhere);
  Root = Elsewhere;
  compileWith("-I" + path("include"));
  EXPECT_EQ(lintWithHits(2).Findings, Before);
  write("include/settings.h", "#define JOINS 1\n");
  EXPECT_TRUE(isClean(lintWithHits(1)));
}

} // namespace
} // namespace lifecycle::test
