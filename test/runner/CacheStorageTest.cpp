// Where the cache lies, and what it survives. It is only a directory of files.

#include "runner/PollerProject.h"
#include "support/RunningService.h"
#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <future>
#include <sys/stat.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace lifecycle::test {
namespace {

namespace fs = std::filesystem;

class CacheStorage : public PollerProject {
protected:
  RunnerResult lintCached() const { return lint({"--cache-dir=cache"}); }

  std::vector<std::string> filesIn(const std::string &Directory) const {
    std::vector<std::string> Files;
    for (const auto &File : fs::recursive_directory_iterator(path(Directory)))
      if (File.is_regular_file())
        Files.push_back(File.path());
    return Files;
  }

  void expectToRecoverFrom(void (*Damage)(std::string &)) const {
    const RunnerResult Cold = lintCached();
    ASSERT_TRUE(reportsTheFault(Cold));
    for (const std::string &File : filesIn("cache")) {
      std::string Bytes = readFile(File);
      if (!Bytes.empty())
        Damage(Bytes);
      writeFile(File, Bytes);
    }
    for (const unsigned Hits : {0U, 2U}) {
      const RunnerResult Next = lintCached();
      EXPECT_EQ(Next.Out, Cold.Out);
      EXPECT_EQ(Next.count("cache hit"), Hits);
    }
  }
};

/// Opens the named pipe for writing once it has a reader, or returns -1.
int awaitReader(const std::string &Pipe) {
  for (unsigned Tries = 0; Tries < 6000; ++Tries) {
    if (const int Writer = open(Pipe.c_str(), O_WRONLY | O_NONBLOCK);
        Writer >= 0)
      return Writer;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return -1;
}

TEST_F(CacheStorage, LiesInTheBuildDirectoryUnlessToldOtherwise) {
  lint({"--no-cache"});
  lintCached();
  EXPECT_EQ(filesIn("build").size(), 1U);
  EXPECT_EQ(lint().count("cache hit"), 0U);
  EXPECT_GT(filesIn("build").size(), 1U);
  EXPECT_EQ(lint({"--no-cache"}).count("cache hit"), 0U);
}

TEST_F(CacheStorage, SurvivesEmptiedFiles) {
  expectToRecoverFrom([](std::string &Bytes) { Bytes.clear(); });
}

TEST_F(CacheStorage, SurvivesTruncatedFiles) {
  expectToRecoverFrom(
      [](std::string &Bytes) { Bytes.resize(Bytes.size() / 2); });
}

TEST_F(CacheStorage, SurvivesAFlippedBit) {
  expectToRecoverFrom(
      [](std::string &Bytes) { Bytes[Bytes.size() * 9 / 10] ^= 1; });
}

TEST_F(CacheStorage, AKilledRunKeepsWhatItHadParsed) {
  // The parser blocks on the pipe, in the last of the three files.
  write("tail.cpp", "#include \"pipe.h\"\n");
  ASSERT_EQ(mkfifo(path("pipe.h").c_str(), 0600), 0);
  writeDatabase({{"start.cpp", "c++ -c start.cpp"},
                 {"stop.cpp", "c++ -c stop.cpp"},
                 {"tail.cpp", "c++ -DALONE -c tail.cpp"}});
  // Elsewhere it would read this repository's .clang-tidy, too new for LLVM 14.
  RunningService Runner({"/usr/bin/env", "-C", Root, LIFECYCLE_RUNNER, "-j1"});
  const int Writer = awaitReader(path("pipe.h"));
  ASSERT_GE(Writer, 0);
  const int Status = Runner.stopWith(SIGKILL);
  close(Writer);
  ASSERT_TRUE(WIFSIGNALED(Status));

  remove("pipe.h");
  write("pipe.h", "");
  const RunnerResult Next = lint();
  EXPECT_TRUE(reportsTheFault(Next));
  EXPECT_EQ(Next.count("cache hit"), 2U);
}

TEST_F(CacheStorage, ServesSeveralRunsAtOnce) {
  std::vector<std::future<RunnerResult>> Runs;
  for (unsigned I = 0; I < 4; ++I)
    Runs.push_back(std::async(std::launch::async, [this] { return lint(); }));
  for (std::future<RunnerResult> &Run : Runs) {
    const RunnerResult Result = Run.get();
    EXPECT_TRUE(reportsTheFault(Result));
    EXPECT_THAT(Result.Err, testing::Not(testing::HasSubstr("warning")));
  }
  EXPECT_EQ(lint().count("cache hit"), 2U);
}

TEST_F(CacheStorage, ACacheThatCannotBeWrittenFailsOnlyAShard) {
  write("cache", "a file");
  const RunnerResult Result = lintCached();
  EXPECT_TRUE(reportsTheFault(Result));
  EXPECT_THAT(Result.Err, testing::HasSubstr("cannot write the cache"));
  EXPECT_TRUE(failsWith(lint({"--cache-dir=cache", "--shard=1/1"}),
                        {"cannot write the cache", "--cache-dir"}));
}

TEST_F(CacheStorage, DoesNotGrowWithEachChangeOfAFlag) {
  std::vector<size_t> Entries;
  for (unsigned Commit = 0; Commit < 12; ++Commit) {
    compileWith("-DCOMMIT=" + std::to_string(Commit));
    lintCached();
    Entries.push_back(filesIn("cache").size());
  }
  EXPECT_EQ(Entries[9], Entries.back());
}

TEST_F(CacheStorage, OverItsSizeItDropsWhatWasUsedLongestAgo) {
  const auto Age = [&](const std::string &File, int Hours) {
    fs::last_write_time(File, fs::file_time_type::clock::now() -
                                  std::chrono::hours(Hours));
  };
  lintCached();
  for (const std::string &File : filesIn("cache"))
    Age(File, 3);
  const std::string Shelf = "cache/0123456789abcdef/0123456789abcdef-";
  const std::vector<std::string> Large{Shelf + "0000000000000001",
                                       Shelf + "0000000000000002",
                                       "cache/mine/notes"};
  for (const std::string &File : Large)
    write(File, std::string(600'000, 'x'));
  Age(path(Large[0]), 1);
  Age(path(Large[1]), 2);
  Age(path(Large[2]), 9);

  prepend("stop.cpp", "\n");
  lint({"--cache-dir=cache", "--cache-size=1"});
  EXPECT_TRUE(fs::exists(path(Large[0])));
  EXPECT_FALSE(fs::exists(path(Large[1])));
  EXPECT_TRUE(fs::exists(path(Large[2])));
  EXPECT_EQ(lintCached().count("cache hit"), 2U);
}

TEST_F(CacheStorage, ShardsMergeByCopying) {
  unsigned Files = 0;
  for (const std::string Index : {"1", "2", "3"}) {
    fs::create_directory(path(Index));
    const RunnerResult Shard =
        lint({"--shard", Index + "/3", "--cache-dir", Index});
    EXPECT_TRUE(isClean(Shard));
    EXPECT_LE(Shard.count("file"), 1U);
    Files += Shard.count("file");
    fs::copy(path(Index), path("cache"),
             fs::copy_options::recursive |
                 fs::copy_options::overwrite_existing);
  }
  EXPECT_EQ(Files, 2U);
  const RunnerResult Merged = lintCached();
  EXPECT_TRUE(reportsTheFault(Merged));
  EXPECT_EQ(Merged.count("cache hit"), 2U);
}

} // namespace
} // namespace lifecycle::test
