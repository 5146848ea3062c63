// The runner in an unusual environment: links, limits and signals.

#include "runner/PollerProject.h"
#include <filesystem>

namespace lifecycle::test {
namespace {

using testing::HasSubstr;

class Environment : public PollerProject {};

TEST_F(Environment, ADatabaseThatWasMadeThroughALink) {
  const std::string Link = Scratch.path("link");
  std::filesystem::create_directory_symlink(Root, Link);
  writeDatabase({{"start.cpp", "c++ -c start.cpp", "../link"},
                 {"stop.cpp", "c++ -c stop.cpp", "../link"}});
  // The cache of a run through the link serves the other spelling.
  ASSERT_EQ(run({"env", "-C", Link, "PWD=" + Link, LIFECYCLE_RUNNER}).ExitCode,
            1);
  EXPECT_THAT(lint({"--format=github"}).Out, HasSubstr("file=stop.cpp,"));
  EXPECT_EQ(lint({"--exclude=stop.cpp"}).ExitCode, 0);
  EXPECT_EQ(lint({"--exclude=./stop.cpp"}).ExitCode, 0);
}

TEST_F(Environment, ACharacterThatJsonEscapesAsASurrogatePair) {
  move("poller.h", "\U0001F600/poller.h");
  compileWith("-IFACE");
  for (int Entry = 0; Entry < 2; ++Entry)
    replace("build/compile_commands.json", "FACE", "\\ud83d\\ude00");
  EXPECT_TRUE(reportsTheFault(lint()));
}

TEST_F(Environment, TooLittleAddressSpaceIsNamed) {
#if LIFECYCLE_SANITIZED
  GTEST_SKIP() << "a sanitizer needs the address space itself";
#endif
  const ProcessResult Result =
      run({"env", "-C", Root, "sh", "-c", "ulimit -v 500000 && exec \"$0\"",
           LIFECYCLE_RUNNER});
  EXPECT_EQ(Result.ExitCode, 2);
  EXPECT_THAT(Result.Err, HasSubstr("'ulimit -v' allows 488 MiB"));
}

TEST_F(Environment, TheParsersEndWithTheRunner) {
  // Each parse blocks for ever as it opens this pipe.
  runChecked({"mkfifo", path("blocked")});
  for (const char *File : {"start.cpp", "stop.cpp"})
    prepend(File, "#include <pthread.h>\n#ifdef "
                  "PTHREAD_CREATE_JOINABLE\n#include \"blocked\"\n#endif\n");
  // Opening the pipe returns once a parser reads it, and cat ends once no
  // process holds the runner's stderr.
  const ProcessResult Result = run(
      {"env", "-C", Root, "timeout", "20", "bash", "-c",
       R"(exec 3< <(exec "$0" -j1 2>&1); runner=$!; exec 4>blocked; kill -KILL "$runner"; cat <&3)",
       LIFECYCLE_RUNNER});
  EXPECT_EQ(Result.ExitCode, 0) << Result.output();
}

} // namespace
} // namespace lifecycle::test
