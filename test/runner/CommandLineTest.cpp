// Help, version, wrong usage and --explain.

#include "runner/PollerProject.h"
#include "llvm/Config/llvm-config.h"
#include <sstream>

namespace lifecycle::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class CommandLine : public PollerProject {};

TEST_F(CommandLine, HelpShowsOnlyThisToolsOptions) {
  const RunnerResult Help = lint({"--help"});
  EXPECT_EQ(Help.ExitCode, 0);
  EXPECT_THAT(lint({"-h"}).Out, HasSubstr("--write-baseline"));
  std::vector<std::string> Options;
  std::istringstream Lines(Help.Out);
  for (std::string Line; std::getline(Lines, Line);)
    if (Line.starts_with("  -") && !Line.starts_with("  --help"))
      Options.push_back(Line.substr(2, Line.find_first_of(" =<", 2) - 2));
  EXPECT_THAT(Options,
              testing::UnorderedElementsAre(
                  "-p", "-j", "--checks", "--config-file", "--explain",
                  "--dump", "--cache-dir", "--cache-size", "--no-cache",
                  "--shard", "--allow-parse-errors", "--allow-unlisted",
                  "--fix", "--format", "--output", "--baseline",
                  "--write-baseline", "--plugin-path", "--version",
                  "--verify-config", "--exclude", "--extra-arg",
                  "--extra-arg-before", "--query-driver", "--no-build",
                  "--undecided", "--min-decided", "--since", "--pedantic",
                  "--list-checks", "--unused-nolint"));
}

TEST_F(CommandLine, VersionNamesLlvm) {
  const RunnerResult Version = lint({"--version"});
  EXPECT_EQ(Version.ExitCode, 0);
  EXPECT_THAT(Version.Out, AllOf(ContainsRegex("^lifecycle-tidy [0-9]"),
                                 HasSubstr("LLVM " LLVM_VERSION_STRING)));
}

TEST_F(CommandLine, WrongUsageExitsWithTwo) {
  const std::vector<std::pair<Command, std::string>> Mistakes = {
      {{"--frobnicate"}, "--frobnicate"},
      {{"--header-filter=.*"}, "--header-filter"},
      {{"-j", "many"}, "many"},
      {{"--shard=0/2"}, "from 1 to N"},
      {{"--shard=3/2"}, "from 1 to N"},
      {{"--shard=1/2", "--no-cache"}, "--no-cache"},
      {{"--shard=1/2", "stop.cpp"}, "only fills the cache"},
      {{"--", "-DJOINS"}, "name the files"},
      {{"-p", "build", "stop.cpp", "--"}, "not both"}};
  for (const auto &[Arguments, Text] : Mistakes)
    EXPECT_TRUE(failsWith(lint(Arguments), {Text}));
}

class Explain : public PollerProject {};

TEST_F(Explain, ShowsStartStopWaitAndSequence) {
  compileWith("-DJOINS");
  const RunnerResult Result = lint({"--explain", "Poller"});
  EXPECT_EQ(Result.ExitCode, 0);
  EXPECT_THAT(Result.Out,
              AllOf(HasSubstr("thread 'id_'"),
                    ContainsRegex("starts in [^\n]*start.cpp:2"),
                    ContainsRegex("stops in [^\n]*stop.cpp:3"),
                    ContainsRegex("is joined in [^\n]*stop.cpp:5"),
                    ContainsRegex("shutdown sequence.*waits for 'id_'"),
                    Not(HasSubstr("silent"))));
}

TEST_F(Explain, NamesTheUnseenCallThatKeepsItSilent) {
  prepend("stop.cpp", "#include <pthread.h>\nvoid reap(pthread_t *);\n");
  replace("stop.cpp", "false;", "false; reap(&id_);");
  EXPECT_TRUE(isClean(lint()));
  EXPECT_THAT(lint({"--explain=Poller"}).Out,
              ContainsRegex("silent: 'reap'[^\n]*stop.cpp:5"));
}

TEST_F(Explain, RejectsAnUnknownClass) {
  EXPECT_TRUE(failsWith(lint({"--explain=Pollster"}), {"'Pollster'"}));
}

} // namespace
} // namespace lifecycle::test
