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
