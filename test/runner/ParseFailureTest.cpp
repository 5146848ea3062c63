// A file that fails or crashes the parser harms no other.

#include "runner/PollerProject.h"

namespace lifecycle::test {
namespace {

class ParseFailure : public PollerProject {
protected:
  void expectOthersAreJudged(const std::string &Source,
                             const std::string &Cause) const {
    write("broken.cpp", "#include <pthread.h>\n" + Source);
    compileWith("", {"broken.cpp"});
    const RunnerResult Strict = lint({"-j1"});
    EXPECT_TRUE(failsWith(
        Strict, {"broken.cpp did not parse", Cause, "--allow-parse-errors"}));
    EXPECT_EQ(Strict.count("not parsed"), 1U);
    const RunnerResult Lenient = lint({"--allow-parse-errors"});
    EXPECT_TRUE(reportsTheFault(Lenient));
    EXPECT_EQ(Strict.Findings, Lenient.Findings);
    EXPECT_TRUE(failsWith(lint(), {Cause})) << "the cache hides the failure";
  }
};

TEST_F(ParseFailure, ACompileError) {
  expectOthersAreJudged(leakyClass("Leaky") + "int x = undeclared;\n",
                        "undeclared identifier");
}

TEST_F(ParseFailure, AGeneratedHeaderThatDoesNotExistYet) {
  expectOthersAreJudged("#include \"api.pb.h\"\n", "'api.pb.h' file not found");
}

TEST_F(ParseFailure, AParserCrash) {
  expectOthersAreJudged("#pragma clang __debug crash\n", "the parser crashed");
}

TEST_F(ParseFailure, AStopInAFailedFileIsNotReportedMissing) {
  const std::string Stop = readFile(path("stop.cpp"));
  compileWith("-DJOINS");
  for (const char *Fault : {"#error\n", "#pragma clang __debug crash\n"}) {
    write("stop.cpp", Fault + Stop);
    const RunnerResult Result = lint({"--allow-parse-errors"});
    EXPECT_TRUE(isClean(Result));
    EXPECT_EQ(Result.count("not parsed"), 1U);
  }
}

TEST_F(ParseFailure, NoFileParsingIsNeverAllowed) {
  prepend("poller.h", "#error\n");
  EXPECT_TRUE(
      failsWith(lint({"--allow-parse-errors"}), {"nothing was analysed"}));
}

} // namespace
} // namespace lifecycle::test
