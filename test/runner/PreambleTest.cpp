// Files with the same flags share precompiled library headers, to no effect on
// the findings.

#include "runner/PollerProject.h"

namespace lifecycle::test {
namespace {

class Preamble : public PollerProject {
protected:
  /// Two more files include the library, which puts it in the preamble.
  Preamble() {
    write("library/library.h", R"(#pragma once
#define HAS_LIBRARY 1
#ifdef LIBRARY_JOINS
#define JOINS 1
#endif
)");
    write("a.cpp", "#include <library.h>\n");
    write("b.cpp",
          "#include <library.h>\n#include <pthread.h>\n" + leakyClass("Leaky"));
  }

  /// Lints with the same flags for all, and expects what different flags give.
  RunnerResult lintShared() const {
    std::vector<Entry> Apart;
    for (const std::string Name : {"a", "b", "start", "stop"})
      Apart.push_back({Name + ".cpp", "/usr/bin/c++ -isystem library -DIN_" +
                                          Name + " -c " + Name + ".cpp"});
    remove("build");
    writeDatabase(Apart);
    const RunnerResult Alone = lint({"--no-cache"});
    compileWith("-isystem library", {"a.cpp", "b.cpp"});
    // With one job, the preamble is ready before the first file begins.
    RunnerResult Shared = lint({"-j1"});
    EXPECT_EQ(Shared.Out, Alone.Out);
    return Shared;
  }
};

TEST_F(Preamble, KeepsTheFindings) {
  EXPECT_TRUE(reportsIn(lintShared(), {"b.cpp", "stop.cpp"}));
}

TEST_F(Preamble, AMacroDefinedBeforeALibraryInclude) {
  prepend("stop.cpp", "#define LIBRARY_JOINS\n#include <library.h>\n");
  EXPECT_TRUE(reportsIn(lintShared(), {"b.cpp"}));
}

TEST_F(Preamble, AMacroThatEverySourceDefinesBeforeALibraryInclude) {
  write("settings.h", "#pragma once\n#define LIBRARY_JOINS\n"
                      "#include <library.h>\n//" +
                          std::string(100'000, '-') + "\n");
  for (const char *File : {"a.cpp", "b.cpp", "start.cpp", "stop.cpp"})
    prepend(File, "#include \"settings.h\"\n");
  EXPECT_TRUE(reportsIn(lintShared(), {"b.cpp"}));
}

TEST_F(Preamble, AMacroOfAHeaderThatTheFileDoesNotInclude) {
  const std::string Stop = readFile(path("stop.cpp"));
  for (const char *Test : {"#ifdef HAS_LIBRARY", "#if defined(HAS_LIBRARY)",
                           "#if HAS_LIBRARY", "#if 0\n#elifdef HAS_LIBRARY"}) {
    write("stop.cpp", Stop);
    replace("stop.cpp", "#if JOINS", Test);
    EXPECT_TRUE(reportsIn(lintShared(), {"b.cpp", "stop.cpp"})) << Test;
  }
}

TEST_F(Preamble, AFallbackForAMacroOfAHeaderThatTheFileDoesNotInclude) {
  replace(
      "stop.cpp", "#if JOINS",
      "#ifndef HAS_LIBRARY\n#define HAS_LIBRARY 0\n#endif\n#if HAS_LIBRARY");
  EXPECT_TRUE(reportsIn(lintShared(), {"b.cpp", "stop.cpp"}));
  replace("stop.cpp", "HAS_LIBRARY 0", "HAS_LIBRARY 1");
  EXPECT_TRUE(reportsIn(lintShared(), {"b.cpp"}));
}

TEST_F(Preamble, ANameThatClashesWithAHeaderThatTheFileDoesNotInclude) {
  prepend("library/library.h", "extern int taken;\n");
  prepend("stop.cpp", "static void taken() {}\n");
  EXPECT_TRUE(reportsIn(lintShared(), {"b.cpp", "stop.cpp"}));
}

TEST_F(Preamble, AChangeToOneOfItsHeadersReachesTheCache) {
  prepend("stop.cpp", "#include <library.h>\n");
  EXPECT_TRUE(reportsIn(lintShared(), {"b.cpp", "stop.cpp"}));
  prepend("library/library.h", "#define LIBRARY_JOINS\n");
  EXPECT_TRUE(reportsIn(lint(), {"b.cpp"}));
}

/// Its header is large enough to be precompiled for the sources that share it.
class ProjectTier : public Preamble {
protected:
  ProjectTier() {
    write("common.h", "#pragma once\n#include <pthread.h>\n//" +
                          std::string(100'000, '-') + R"(
#ifdef COMMON_JOINS
#define JOINS 1
#endif
)" + leakyClass("Shared"));
    for (const char *File : {"a.cpp", "start.cpp", "stop.cpp"})
      prepend(File, "#include \"common.h\"\n");
  }
};

TEST_F(ProjectTier, ItsClassesAreJudged) {
  EXPECT_TRUE(reportsIn(lintShared(), {"b.cpp", "common.h", "stop.cpp"}));
}

TEST_F(ProjectTier, AMacroDefinedBeforeItsInclude) {
  prepend("stop.cpp", "#define COMMON_JOINS\n");
  EXPECT_TRUE(reportsIn(lintShared(), {"b.cpp", "common.h"}));
}

TEST_F(ProjectTier, AnOverloadAboveItsInclude) {
  write("common.h", readFile(path("common.h")) +
                        "inline void reap(double) {}\ninline void "
                        "finish(pthread_t id) { reap(id); }\n");
  prepend("stop.cpp", "#include <pthread.h>\ninline void reap(pthread_t id) { "
                      "pthread_join(id, nullptr); }\n");
  replace("stop.cpp", "false;", "false; finish(id_);");
  // Only this source then has the inline function's body.
  replace("common.h", "inline void finish", "static inline void finish");
  EXPECT_TRUE(reportsIn(lintShared(), {"b.cpp", "common.h"}));
}

TEST_F(ProjectTier, AChangeToItReachesTheCache) {
  lintShared();
  prepend("common.h", "#define COMMON_JOINS\n");
  const RunnerResult Result = lint();
  EXPECT_TRUE(reportsIn(Result, {"b.cpp", "common.h"}));
  EXPECT_EQ(Result.count("cache hit"), 1U);
}

} // namespace
} // namespace lifecycle::test
