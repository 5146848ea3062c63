// --fix writes nothing that harms a file.

#include "runner/PollerProject.h"
#include <filesystem>

namespace lifecycle::test {

namespace {

using testing::HasSubstr;

class SafeFix : public PollerProject {
protected:
  /// Fixes \p Text as a program of its own, and returns what becomes of it.
  std::string fixed(const std::string &Text) {
    write("a.cpp", Text);
    Last = lint({"--fix", "a.cpp", "--", "-std=c++20"});
    EXPECT_EQ(Last.ExitCode, 1) << Last.output();
    return readFile(path("a.cpp"));
  }

  RunnerResult Last;
};

std::string linkThatStopsWith(const std::string &Close) {
  return R"(#include <pthread.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>
class Link {
public:
  void start() {
    fd_ = socket(AF_INET, SOCK_STREAM, 0);
    pthread_create(&id_, nullptr, loop, this);
  }
  void stop() {
    int rc = 0;
)" + Close +
         R"(
    if (rc != 0) perror("close");
    on_ = false;
    pthread_join(id_, nullptr);
  }
private:
  static void *loop(void *p) {
    Link *self = static_cast<Link *>(p);
    while (self->on_) send(self->fd_, "x", 1, MSG_DONTWAIT);
    return nullptr;
  }
  volatile bool on_ = true;
  int fd_ = -1;
  pthread_t id_{};
};
)";
}

std::string logWith(const std::string &Members) {
  return R"(#include <string>
#include <thread>
#define TRACKED
class Log {
public:
  void start() {
    worker_ = std::jthread([this](std::stop_token s) {
      while (!s.stop_requested()) text_ += "x";
    });
  }
private:
)" + Members +
         "};\n";
}

TEST_F(SafeFix, ACloseStaysAboveTheTestOfItsResult) {
  const std::string Tested = linkThatStopsWith("    rc = ::close(fd_);");
  EXPECT_EQ(fixed(Tested), Tested);
  EXPECT_THAT(fixed(linkThatStopsWith("    ::close(fd_);")),
              HasSubstr("nullptr);\n    ::close(fd_);\n"));
}

TEST_F(SafeFix, AMemberTakesItsCommentsAlong) {
  const std::string Worker = "  /**\n   * Appends.\n   */\n  std::jthread "
                             "worker_; /**< For ever. */\n";
  const std::string Text = "  std::string text_;\n";
  EXPECT_EQ(fixed(logWith(Worker + Text)), logWith(Text + Worker));
}

TEST_F(SafeFix, AMemberIsNotPartedFromItsAnnotations) {
  for (const std::string Members :
       {"  alignas(64) std::jthread worker_;\n  std::string text_;\n",
        "  TRACKED\n  std::jthread worker_;\n  std::string text_;\n",
        "  std::jthread worker_;\n  std::string text_ TRACKED;\n"})
    EXPECT_EQ(fixed(logWith(Members)), logWith(Members));
}

TEST_F(SafeFix, AFixThatWouldNotCompileIsDroppedAndTheOthersAreWritten) {
  const std::string Members =
      "  std::jthread worker_;\n  decltype(worker_.get_id()) id_;\n  "
      "std::string text_;\n";
  const std::string After =
      fixed(logWith(Members) + linkThatStopsWith("    ::close(fd_);"));
  EXPECT_THAT(After, HasSubstr(Members));
  EXPECT_EQ(Last.count("fixed"), 1U);
  EXPECT_THAT(Last.Err,
              HasSubstr("the fix is dropped, as it would not compile"));
}

TEST_F(SafeFix, AFixThatLeavesItsFindingIsDropped) {
  prepend("stop.cpp",
          "#include <pthread.h>\n#define pthread_join(id, result)\n");
  replace("stop.cpp", "#if JOINS\n  pthread_join(id_, nullptr);\n#endif\n", "");
  const std::string Before = readFile(path("stop.cpp"));
  EXPECT_THAT(lint({"--fix"}).Err, HasSubstr("would leave a finding"));
  EXPECT_EQ(readFile(path("stop.cpp")), Before);
}

TEST_F(SafeFix, AHardLinkStillNamesTheFile) {
  replace("stop.cpp", "#if JOINS\n  pthread_join(id_, nullptr);\n#endif\n", "");
  std::filesystem::create_hard_link(path("stop.cpp"), path("linked"));
  EXPECT_EQ(lint({"--fix"}).count("fixed"), 1U);
  EXPECT_THAT(readFile(path("linked")), HasSubstr("pthread_join"));
}

TEST_F(SafeFix, AHeaderUnderTwoPathsIsFixedOnce) {
  write("real/link.h", linkThatStopsWith("    ::close(fd_);"));
  std::filesystem::create_directory_symlink("real", path("alias"));
  prepend("start.cpp", "#include \"real/link.h\"\n");
  prepend("stop.cpp", "#include \"alias/link.h\"\n");
  compileWith("-DJOINS");
  const RunnerResult Result = lint({"--fix"});
  EXPECT_EQ(Result.Findings.size(), 1U);
  EXPECT_EQ(Result.count("fixed"), 1U);
  EXPECT_TRUE(isClean(lint()));
}

} // namespace

} // namespace lifecycle::test
