// What a run prints, and that it depends on neither jobs nor file encodings.

#include "runner/PollerProject.h"

namespace lifecycle::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

class Output : public PollerProject {};

TEST_F(Output, ShowsTheSourceLineTheCaretAndAClosingLine) {
  const RunnerResult Result = lint();
  ASSERT_TRUE(reportsTheFault(Result));
  const std::string Indent(Result.Findings[0].Warning.Column, ' ');
  EXPECT_THAT(Result.Out,
              HasSubstr("\n    3 |   on_ = false;\n      |" + Indent + "^\n"));
  EXPECT_THAT(Result.Err,
              EndsWith("lifecycle-tidy: 2 files, 1 finding, 0 cache hits; 1 "
                       "resource: 0 clean, 1 faulty, 0 undecided\n"));
}

TEST_F(Output, ACleanRunLeavesStdoutEmpty) {
  compileWith("-DJOINS");
  const RunnerResult Result = lint();
  EXPECT_EQ(Result.ExitCode, 0);
  EXPECT_EQ(Result.Out, "");
  EXPECT_EQ(Result.count("finding"), 0U);
}

TEST_F(Output, EachFindingOnceInOneOrderWhateverTheJobs) {
  write("common.h", "#include <pthread.h>\n" + leakyClass("Common"));
  for (const std::string Name : {"a", "b", "c", "d"})
    write(Name + ".cpp", "#include \"common.h\"\n" + leakyClass(Name));
  compileWith("", {"d.cpp", "b.cpp", "c.cpp", "a.cpp"});
  const RunnerResult Serial = lint({"--no-cache", "-j1"});
  EXPECT_TRUE(reportsIn(
      Serial, {"a.cpp", "b.cpp", "c.cpp", "common.h", "d.cpp", "stop.cpp"}));
  compileWith("", {"a.cpp", "c.cpp", "b.cpp", "d.cpp"});
  for (const char *Jobs : {"-j2", "-j8"})
    EXPECT_EQ(lint({"--no-cache", Jobs}).Out, Serial.Out) << Jobs;
}

TEST_F(Output, ColourAndProgressOnlyOnATerminal) {
  const ProcessResult Terminal =
      run({"env", "-C", Root, "TERM=xterm", "SHELL=/bin/sh",
           std::string("RUNNER=") + LIFECYCLE_RUNNER, "script", "-qec",
           "\"$RUNNER\" --no-cache", "/dev/null"});
  EXPECT_EQ(Terminal.ExitCode, 1);
  EXPECT_THAT(Terminal.Out, AllOf(ContainsRegex("\033\\[[0-9;]*mwarning"),
                                  HasSubstr("[2/2]")));
  const ProcessResult Piped =
      run({"env", "-C", Root, "TERM=xterm", LIFECYCLE_RUNNER});
  EXPECT_EQ(Piped.ExitCode, 1);
  EXPECT_THAT(Piped.output(), Not(ContainsRegex("\033|\r|2/2]")));
}

TEST_F(Output, CrLfLineEndsAndByteOrderMarksChangeNothing) {
  const RunnerResult Plain = lint();
  ASSERT_TRUE(reportsTheFault(Plain));
  for (const char *Name : {"poller.h", "start.cpp", "stop.cpp"}) {
    std::string Text = "\xEF\xBB\xBF";
    for (const char Byte : readFile(path(Name)))
      Text += Byte == '\n' ? "\r\n" : std::string(1, Byte);
    write(Name, Text);
  }
  EXPECT_EQ(lint().Out, Plain.Out);
}

TEST_F(Output, CarriageReturnsAloneEndLines) {
  std::string Text = readFile(path("stop.cpp"));
  std::replace(Text.begin(), Text.end(), '\n', '\r');
  write("stop.cpp", Text);
  EXPECT_THAT(lint().Out, HasSubstr("stop.cpp:3:"));
}

TEST_F(Output, AReportToAStreamIsAppended) {
  write("log", "earlier\n");
  run({"env", "-C", Root, "sh", "-c",
       "\"$0\" --format=gitlab --output=/dev/stderr 2>>log", LIFECYCLE_RUNNER});
  EXPECT_THAT(readFile(path("log")), ContainsRegex("^earlier\n.*fingerprint"));
}

class OddPath : public PollerProject {
protected:
  OddPath() : PollerProject("mes projets/été à Zürich") {}
};

TEST_F(OddPath, SpacesAndAccentsChangeNothing) {
  EXPECT_TRUE(reportsTheFault(lint()));
  const RunnerResult Warm = lint({path("stop.cpp")});
  EXPECT_TRUE(reportsTheFault(Warm));
  EXPECT_EQ(Warm.count("cache hit"), 2U);
}

} // namespace
} // namespace lifecycle::test
