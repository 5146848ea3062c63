// What a run says that it decided, hid and skipped.

#include "runner/PollerProject.h"

namespace lifecycle::test {

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Coverage : public PollerProject {
protected:
  void leaveTheJoinToUnseenCode() const {
    prepend("stop.cpp",
            "#include <pthread.h>\nvoid reap(int how, pthread_t *id);\n");
    replace("stop.cpp", "false;", "false; reap(0, &id_);");
  }
};

TEST_F(Coverage, EachResourceCountsOnceWhoeverSeesIt) {
  write("main.cpp", "#include \"poller.h\"\nstruct App { Poller p; void "
                    "start() { p.start(); } void stop() { p.stop(); } };\n"
                    "int main() { App a; a.start(); a.stop(); }\n");
  compileWith("-DJOINS", {"main.cpp"});
  EXPECT_THAT(lint().Err,
              HasSubstr("; 1 resource: 1 clean, 0 faulty, 0 undecided\n"));
  compileWith("", {"main.cpp"});
  for (int Run = 0; Run < 2; ++Run)
    EXPECT_THAT(lint().Err,
                HasSubstr("; 1 resource: 0 clean, 1 faulty, 0 undecided\n"));
}

TEST_F(Coverage, ADoubtIsListedWithACatalogThatSettlesIt) {
  leaveTheJoinToUnseenCode();
  const RunnerResult Before = lint({"--undecided"});
  ASSERT_TRUE(isClean(Before));
  EXPECT_EQ(Before.count("undecided"), 1U);
  EXPECT_THAT(
      Before.Out,
      AllOf(HasSubstr("start.cpp:2:24: undecided: thread 'id_' of 'Poller'"),
            HasSubstr("stop.cpp:5:16: doubt: 'reap'"),
            HasSubstr("add the source that defines 'reap'")));

  write("own.yaml", Before.Out.substr(Before.Out.find("    version: 1")));
  write(".clang-tidy",
        "CheckOptions: [{key: lifecycle.Catalogs, value: own.yaml}]\n");
  const RunnerResult After = lint({"--undecided"});
  EXPECT_EQ(After.count("clean"), 1U) << After.output();
  EXPECT_EQ(After.Out, "");
}

TEST_F(Coverage, MinDecidedFailsBelowItsShare) {
  leaveTheJoinToUnseenCode();
  write("other.cpp",
        "#include <pthread.h>\n" +
            leakyClass("Other").replace(0, 0, "// NOLINTNEXTLINE\n"));
  compileWith("", {"other.cpp"});
  EXPECT_EQ(lint({"--min-decided=50"}).ExitCode, 0);
  const RunnerResult Strict = lint({"--min-decided=50.5%"});
  EXPECT_EQ(Strict.ExitCode, 1);
  EXPECT_THAT(Strict.Err, HasSubstr("50.0% of the resources are decided"));
  for (const std::string Wrong : {"101", "most", "nan", ""})
    EXPECT_TRUE(failsWith(lint({"--min-decided=" + Wrong}), {"from 0 to 100"}));
}

TEST_F(Coverage, AStartThatNoOwnerTakesIsUndecided) {
  write("a.cpp", "#include <memory>\n#include <thread>\nvoid "
                 "work();\nstd::unique_ptr<std::thread> make() { return "
                 "std::make_unique<std::thread>(work); }\n");
  writeDatabase({{"a.cpp", "c++ -c a.cpp"}});
  const RunnerResult Result = lint({"--undecided", "--min-decided=100"});
  EXPECT_EQ(Result.ExitCode, 1);
  EXPECT_THAT(Result.Err,
              HasSubstr("1 resource: 0 clean, 0 faulty, 1 undecided"));
  EXPECT_THAT(Result.Out, HasSubstr("a.cpp:4:46: undecided: thread"));
}

TEST_F(Coverage, WhatAServiceWithoutAHookOpensIsFaulty) {
  write("a.c", R"(#include <sys/socket.h>
int main(void) {
  int listener = socket(AF_INET, SOCK_STREAM, 0);
  listen(listener, 1);
  for (;;)
    accept(listener, 0, 0);
}
)");
  writeDatabase({{"a.c", "cc -c a.c"}});
  EXPECT_THAT(lint({}).Err,
              HasSubstr("4 resources: 0 clean, 4 faulty, 0 undecided"));
}

TEST_F(Coverage, WhatOnlyAnErrorPathEndsIsUndecided) {
  write("a.c", R"(#include <pthread.h>
#include <unistd.h>
static pthread_t loader;
static void *load(void *unused) { return unused; }
int main(void) {
  pthread_create(&loader, 0, load, 0);
  if (access("book", R_OK) != 0)
    goto fail;
  return 0;
fail:
  pthread_join(loader, 0);
  return 1;
}
)");
  writeDatabase({{"a.c", "cc -c a.c"}});
  EXPECT_THAT(lint({"--undecided"}).Out,
              HasSubstr("a.c:11:3: doubt: only an error path ends it"));
  replace("a.c", "return 0;", "return pthread_join(loader, 0);");
  EXPECT_THAT(lint({"--undecided"}).Out,
              testing::Not(HasSubstr("only an error path")));
}

TEST_F(Coverage, WhatIsHiddenOrSkippedIsCountedInTheLineAndInSarif) {
  write("leaky.h", "#include <pthread.h>\n" + leakyClass("Leaky"));
  prepend("start.cpp", "#include \"leaky.h\"\n");
  replace("stop.cpp", "false;", "false; // NOLINT");
  write(".clang-tidy", "HeaderFilterRegex: ''\n");
  compileWith("", {"build/moc_poller.cpp"});
  const RunnerResult Result = lint({"--format=sarif"});
  EXPECT_EQ(Result.ExitCode, 0);
  EXPECT_THAT(Result.Err,
              HasSubstr("2 faulty, 0 undecided; 1 hidden by filters; 1 hidden "
                        "by NOLINT; 1 file skipped\n"));
  EXPECT_THAT(Result.Out, AllOf(HasSubstr("\"faulty\": 2"),
                                HasSubstr("\"hiddenByFilters\": 1"),
                                HasSubstr("\"hiddenByNolint\": 1"),
                                HasSubstr("\"filesSkipped\": 1"),
                                HasSubstr("build/moc_poller.cpp")));
}

TEST_F(Coverage, CallsTooDeepToFollowAreAGapAndNoFailure) {
  constexpr int Depth = 5000;
  std::string Chain = "int n; void f0() { ++n; }\n";
  for (int I = 1; I <= Depth; ++I)
    Chain += "void f" + std::to_string(I) + "() { f" + std::to_string(I - 1) +
             "(); }\n";
  replace("poller.h", "private:", "private:\n" + Chain);
  replace("stop.cpp", "false;", "false; f5000();");
  compileWith("-DJOINS");
  const RunnerResult Result = lint({"--format=sarif"});
  // The code beyond the limit may start something, but the thread does not run
  // that code.
  EXPECT_EQ(Result.count("undecided"), 1U);
  EXPECT_EQ(Result.count("clean"), 1U);
  EXPECT_THAT(Result.Out, AllOf(HasSubstr("\"executionSuccessful\": true"),
                                HasSubstr("too deep")));
}

TEST_F(Coverage, AnExplanationDoesNotContradictItself) {
  leaveTheJoinToUnseenCode();
  EXPECT_THAT(lint({"--explain=Poller"}).Out,
              AllOf(HasSubstr("thread 'id_': undecided"),
                    Not(HasSubstr("fault")), Not(HasSubstr("never"))));
}

} // namespace

} // namespace lifecycle::test
