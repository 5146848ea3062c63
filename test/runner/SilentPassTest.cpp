// The ways in which a run could pass with a fault in the project.

#include "runner/PollerProject.h"

namespace lifecycle::test {

namespace {

using testing::HasSubstr;
using testing::Not;

class SilentPass : public PollerProject {
protected:
  void buildOutOfSource() const { write("build/CMakeCache.txt", ""); }
};

TEST_F(SilentPass, ATestsFakeDoesNotHideTheRealClass) {
  write("src/poller.cpp", readFile(path("start.cpp")) +
                              "void Poller::stop() {\n  on_ = false;\n}\n");
  write("test/fake.cpp", "#include \"poller.h\"\nvoid Poller::start() {}\nvoid "
                         "Poller::stop() {}\n");
  writeDatabase({{"src/poller.cpp", "c++ -I. -c src/poller.cpp"},
                 {"test/fake.cpp", "c++ -I. -c test/fake.cpp"}});
  EXPECT_TRUE(reportsIn(lint(), {"src/poller.cpp"}));
  replace("src/poller.cpp", "false;", "false; pthread_join(id_, nullptr);");
  EXPECT_TRUE(isClean(lint()));
}

TEST_F(SilentPass, AWeakDefaultYieldsToTheStrongDefinition) {
  write("default.cpp", "#include \"poller.h\"\n__attribute__((weak)) void "
                       "Poller::stop() { on_ = false; }\n");
  compileWith("-DJOINS", {"default.cpp"});
  EXPECT_TRUE(isClean(lint()));
  compileWith("", {"default.cpp"});
  EXPECT_TRUE(reportsTheFault(lint()));
}

TEST_F(SilentPass, EachConfigurationOfAFileIsJudged) {
  for (const std::string Other : {"-DA", "-DZ"}) {
    writeDatabase({{"start.cpp", "c++ -c start.cpp"},
                   {"stop.cpp", "c++ -DJOINS -c stop.cpp"},
                   {"stop.cpp", "c++ " + Other + " -c stop.cpp"}});
    EXPECT_TRUE(reportsTheFault(lint())) << Other;
  }
}

TEST_F(SilentPass, ConfigurationsAreNotMixed) {
  replace(
      "start.cpp", "{ pthread_create(&id_, nullptr, loop, this); }",
      "{\n#if JOINS\npthread_create(&id_, nullptr, loop, this);\n#endif\n}");
  writeDatabase({{"start.cpp", "c++ -DJOINS -c start.cpp"},
                 {"stop.cpp", "c++ -DJOINS -c stop.cpp"},
                 {"start.cpp", "c++ -DPLAIN -c start.cpp"},
                 {"stop.cpp", "c++ -DPLAIN -c stop.cpp"}});
  EXPECT_TRUE(isClean(lint()));
}

TEST_F(SilentPass, ADependencysConfigurationCountsForNothing) {
  buildOutOfSource();
  write("build/_deps/d.cpp", "int f();\n");
  compileWith("", {"build/_deps/d.cpp"});
  write("build/_deps/.clang-tidy", "Checks: [[\n");
  EXPECT_TRUE(reportsTheFault(lint()));
  write("build/_deps/.clang-tidy", "Checks: 'modernize-*'\n");
  write(".clang-tidy", "Checks: '-*,bugprone-*'\n");
  EXPECT_TRUE(failsWith(lint(), {"enables no check"}));
}

TEST_F(SilentPass, AUnityBuildBesideTheCheckoutIsJudgedAsItsSources) {
  write(".clang-tidy", "HeaderFilterRegex: 'include/.*'\n");
  write("../out/CMakeCache.txt", "");
  write("../out/unity_0.cxx", "#include \"" + path("start.cpp") +
                                  "\"\n#include \"" + path("stop.cpp") +
                                  "\"\n");
  writeDatabase({{"unity_0.cxx", "c++ -c unity_0.cxx", "../out"}});
  move("build/compile_commands.json", "../out/compile_commands.json");
  EXPECT_THAT(lint({"-p", "../out", "--format=github"}).Out,
              HasSubstr("::warning file=stop.cpp,"));
}

TEST_F(SilentPass, AnOwnHeaderThatIsFoundAsASystemHeader) {
  move("poller.h", "include/poller.h");
  compileWith("-isystem include");
  EXPECT_TRUE(reportsTheFault(lint()));
}

TEST_F(SilentPass, AnExportedClass) {
  write("m.cppm", "module;\n#include <pthread.h>\nexport module m;\nexport " +
                      leakyClass("Leaky"));
  writeDatabase({{"m.cppm", "c++ -std=c++20 -c m.cppm"}});
  EXPECT_TRUE(reportsIn(lint(), {"m.cppm"}));
}

TEST_F(SilentPass, ARenamedSourceFailsTheRunAndSparesTheBaseline) {
  ASSERT_EQ(lint({"--write-baseline=base.json"}).ExitCode, 0);
  move("stop.cpp", "halt.cpp");
  const RunnerResult Result = lint({"--format=sarif"});
  EXPECT_TRUE(
      failsWith(Result, {"stop.cpp, which does not exist", "configure"}));
  EXPECT_THAT(Result.Out, HasSubstr("\"executionSuccessful\": false"));
  EXPECT_EQ(lint({"--write-baseline=base.json"}).ExitCode, 2);
  EXPECT_THAT(readFile(path("base.json")), HasSubstr("Poller"));
}

TEST_F(SilentPass, ACopiedCheckoutDoesNotFixTheOriginal) {
  runChecked({"cp", "-a", Root, Scratch.path("copy")});
  EXPECT_TRUE(failsWith(runRunner(Scratch.path("copy"), {"--fix"}, Root),
                        {"lists the files of " + Root}));
  EXPECT_TRUE(reportsTheFault(lint()));
}

TEST_F(SilentPass, NoTruncationOfTheDatabasePasses) {
  const std::string Whole = readFile(path("build/compile_commands.json"));
  const size_t Comma = Whole.find("},") + 1;
  for (const std::string &Damaged :
       {Whole.substr(0, Comma), Whole.substr(0, Comma + 1),
        Whole.substr(0, Comma) + Whole.substr(Comma + 1),
        Whole.substr(0, Comma) + "]\n[" + Whole.substr(Comma + 1)}) {
    write("build/compile_commands.json", Damaged);
    EXPECT_TRUE(failsWith(lint(), {"cannot read"})) << Damaged;
  }
}

TEST_F(SilentPass, TheCacheSeesFilesThatAreNotIncluded) {
  write("feature.h", "");
  replace("stop.cpp", "#if JOINS", "#if __has_include(\"feature.h\")");
  ASSERT_TRUE(isClean(lint()));
  remove("feature.h");
  EXPECT_TRUE(reportsTheFault(lint()));
}

TEST_F(SilentPass, ThePreambleSuppliesNoMissingInclude) {
  write("z.cpp", "int main() { return pthread_self() == 0; }\n");
  compileWith("-DJOINS", {"z.cpp"});
  EXPECT_TRUE(failsWith(lint({"-j1"}), {"z.cpp did not parse"}));
}

TEST_F(SilentPass, ABaselineEntryExcusesNoNamesake) {
  const std::string Faulty =
      "#include <pthread.h>\nnamespace {\n" + leakyClass("Worker") + "}\n";
  std::string Mended = Faulty;
  Mended.replace(Mended.find("stop() {"), 8,
                 "stop() { on_ = false; pthread_join(id_, nullptr);");
  write("a.cpp", Faulty);
  write("b.cpp", Mended);
  compileWith("-DJOINS", {"a.cpp", "b.cpp"});
  ASSERT_EQ(lint({"--write-baseline=base.json"}).ExitCode, 0);
  write("a.cpp", Mended);
  write("b.cpp", Faulty);
  EXPECT_TRUE(reportsIn(lint({"--baseline=base.json"}), {"b.cpp"}));
}

TEST_F(SilentPass, APathThatSpellsTheRootTwice) {
  const std::string Nested = Root.substr(1) + "/stop.cpp";
  move("stop.cpp", Nested);
  writeDatabase(
      {{"start.cpp", "c++ -c start.cpp"}, {Nested, "c++ -I. -c " + Nested}});
  EXPECT_TRUE(reportsIn(lint(), {Nested}));
}

TEST_F(SilentPass, AConfigurationOfTheTestsDoesNotTurnTheChecksOn) {
  write("tests/t.cpp", "int t;\n");
  compileWith("", {"tests/t.cpp"});
  write(".clang-tidy", "Checks: '-*,bugprone-*'\n");
  write("tests/.clang-tidy", "Checks: 'misc-*'\n");
  EXPECT_TRUE(failsWith(lint(), {"enables no check"}));

  write("tests/.clang-tidy", "Checks: 'lifecycle-*'\n");
  EXPECT_THAT(lint().Err, HasSubstr("; 2 files with no check enabled"));
  EXPECT_TRUE(failsWith(lint({"stop.cpp"}), {"none of the named files"}));
}

TEST_F(SilentPass, EachSourceHasItsOwnCopyOfAStaticFunction) {
  write("reap.h", "#include <pthread.h>\nstatic inline void await(pthread_t "
                  "id) {\n#if JOINS\npthread_join(id, nullptr);\n#endif\n}\n"
                  "static inline void reap(pthread_t id) { await(id); }\n");
  write("a.cpp",
        "#include \"reap.h\"\nvoid other(pthread_t id) { reap(id); }\n");
  write("stop.cpp", "#include \"poller.h\"\n#include \"reap.h\"\nvoid "
                    "Poller::stop() { on_ = false; reap(id_); }\n");
  const auto LintWith = [&](const std::string &OfOther,
                            const std::string &OfStop) {
    writeDatabase({{"a.cpp", "c++ -c a.cpp " + OfOther},
                   {"start.cpp", "c++ -c start.cpp"},
                   {"stop.cpp", "c++ -c stop.cpp " + OfStop}});
    return lint();
  };
  EXPECT_TRUE(reportsTheFault(LintWith("-DJOINS", "")));
  EXPECT_TRUE(isClean(LintWith("", "-DJOINS")));
}

TEST_F(SilentPass, ASlipInTheConfigurationIsRefused) {
  for (const auto &[Text, Complaint] :
       {std::pair("HeaderFilterRegex: '*.h'", "no POSIX extended"),
        {"HeaderFilterRegex: '^((?!vendor).)*$'", "no POSIX extended"},
        {"Checks: '-*,lifecycle-missing-stop,lifecycle-mising-wait'",
         "did you mean 'lifecycle-missing-wait'"},
        {"Checks: 'lifecyle-*'", "did you mean 'lifecycle-*'"},
        {"CheckOptions: [{key: lifecycle.Baseline, value: gone.json}]",
         "cannot read the baseline"}}) {
    write(".clang-tidy", Text);
    EXPECT_TRUE(failsWith(lint(), {Complaint}));
    EXPECT_TRUE(failsWith(lint({"--verify-config"}), {Complaint}));
  }
}

TEST_F(SilentPass, TheCacheSeesTheSearchPathOfC) {
  write("one/await.h", "#define JOINS 1\n");
  write("two/await.h", "#define JOINS 0\n");
  write("a.c", "#include <await.h>\n#if !JOINS\n#error\n#endif\n");
  writeDatabase({{"a.c", "cc -c a.c"}});
  const auto LintWith = [&](const std::string &Directory) {
    return run({"env", "-C", Root, "C_INCLUDE_PATH=" + path(Directory),
                LIFECYCLE_RUNNER})
        .ExitCode;
  };
  EXPECT_EQ(LintWith("one"), 0);
  EXPECT_EQ(LintWith("two"), 2);
}

TEST_F(SilentPass, AnEntryThatIsLeftOutIsCounted) {
  write("k.cu", "");
  writeDatabase({{"start.cpp", "c++ -c start.cpp"}, {"k.cu", "nvcc -c k.cu"}});
  EXPECT_THAT(lint().Err, HasSubstr("; 1 file skipped"));
  writeDatabase({{"start.cpp", "c++ -c start.cpp"}, {"stop.cpp", ""}});
  EXPECT_TRUE(failsWith(lint(), {"stop.cpp, which has an empty command"}));
}

TEST_F(SilentPass, ANewSourceThatDoesNotParseFailsTheHook) {
  compileWith("-DJOINS");
  write("new.cpp", "int broken = ;\n");
  EXPECT_TRUE(failsWith(lint({"--allow-unlisted", "new.cpp"}),
                        {"new.cpp did not parse"}));
  write("new.cpp", "#include <Windows.h>\n");
  EXPECT_TRUE(isClean(lint({"--allow-unlisted", "new.cpp"})));
}

TEST_F(SilentPass, ABaselineExcusesNoNewCallInASignalHandler) {
  write("main.c",
        "#include <signal.h>\n#include <stdlib.h>\nstatic char *text;\n"
        "static void quit(int s) { free(text); }\nint main(void) { "
        "signal(SIGTERM, quit); }\n");
  writeDatabase({{"main.c", "cc -c main.c"}});
  ASSERT_EQ(lint({"--write-baseline=base.json"}).ExitCode, 0);
  EXPECT_TRUE(isClean(lint({"--baseline=base.json"})));
  replace("main.c", "free(text);",
          "free(text); text = strdup(\"\"); free(text);");
  prepend("main.c", "#include <string.h>\n");
  const RunnerResult Result = lint({"--baseline=base.json"});
  EXPECT_TRUE(reportsIn(Result, {"main.c"}));
  EXPECT_THAT(Result.Out, HasSubstr("does not list these of its calls: free"));

  replace("base.json", ", \"calls\": [\"free\"]", "");
  EXPECT_TRUE(isClean(lint({"--baseline=base.json"})));
}

TEST_F(SilentPass, AFailedRunLeavesNoCleanReport) {
  compileWith("-DJOINS");
  ASSERT_TRUE(isClean(lint({"--format=sarif", "--output=a.sarif"})));
  ASSERT_TRUE(isClean(lint({"--format=gitlab", "--output=a.json"})));
  writeDatabase({});
  EXPECT_EQ(lint({"--format=sarif", "--output=a.sarif"}).ExitCode, 2);
  EXPECT_EQ(lint({"--format=gitlab", "--output=a.json"}).ExitCode, 2);
  EXPECT_THAT(readFile(path("a.sarif")),
              HasSubstr("\"executionSuccessful\": false"));
  EXPECT_THAT(listDirectory(Root), Not(testing::Contains(path("a.json"))));
}

} // namespace

} // namespace lifecycle::test
