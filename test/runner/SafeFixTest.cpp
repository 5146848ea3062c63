// --fix writes nothing that harms a file.

#include "runner/PollerProject.h"
#include "support/Product.h"
#include <filesystem>

namespace lifecycle::test {

namespace {

namespace fs = std::filesystem;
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

  /// Takes the join out of the poller, so that its finding has a fix.
  void removeJoin() const {
    replace("stop.cpp", "#if JOINS\n  pthread_join(id_, nullptr);\n#endif\n",
            "");
  }

  /// Expects --fix to leave the file \p Name alone, and to say \p Why.
  void expectDropped(const std::string &Name, const std::string &Why,
                     Command Options = {}) const {
    const std::string Before = readFile(path(Name));
    Options.emplace_back("--fix");
    const RunnerResult Result = lint(Options);
    EXPECT_EQ(Result.ExitCode, 1);
    EXPECT_THAT(Result.Err, HasSubstr(Why));
    EXPECT_EQ(readFile(path(Name)), Before);
  }

  /// Makes the project include \p Header, which has a fix, as \p Spelt.
  void includeFaulty(const std::string &Header, const std::string &Spelt) const;

  /// Runs --fix where no file can grow past SizeLimit.
  ProcessResult fixOnFullDisk() const {
    // ThreadSanitizer dies if its own temporary file is cut short, so it gets
    // none.
    return run({"env", "-C", Root, "TMPDIR=" + path("missing"), "bash", "-c",
                "trap '' XFSZ; ulimit -f 8; exec \"$@\"", "-", runnerPath(),
                "--fix", "--no-cache"});
  }

  void pad(const std::string &Name, size_t Size) const {
    std::string Text = readFile(path(Name));
    Text.resize(Size, '\n');
    write(Name, Text);
  }

  static constexpr size_t SizeLimit = 8192;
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
    [[maybe_unused]] int rc = 0;
)" + Close +
         R"(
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
  bool closed_ = false;
  void publish() { rename("a.tmp", "a"); }
  void ask() { on_ = false; }
  pthread_t id_{};
};
)";
}

void SafeFix::includeFaulty(const std::string &Header,
                            const std::string &Spelt) const {
  write(Header, linkThatStopsWith("    ::close(fd_);"));
  prepend("start.cpp", "#include \"" + Spelt + "\"\n");
  compileWith("-DJOINS");
}

/// A thread that runs \p Turn in a loop and is never joined, and then \p Users.
std::string pumpWith(const std::string &Turn, const std::string &Users) {
  return R"(#include <atomic>
#include <mutex>
#include <thread>
std::mutex registry;
void note() { std::lock_guard<std::mutex> hold(registry); }
class Pump {
public:
  void start() {
    worker_ = std::thread([this] { while (on_) { )" +
         Turn + R"( } });
  }
  void stop() {
    on_ = false;
  }
private:
  std::atomic<bool> on_{true};
  std::thread worker_;
};
)" + Users +
         "\n";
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
  const std::string Tested = linkThatStopsWith(
      "    rc = ::close(fd_);\n    if (rc != 0) on_ = false;");
  EXPECT_EQ(fixed(Tested), Tested);
  EXPECT_THAT(fixed(linkThatStopsWith("    ::close(fd_);")),
              HasSubstr("nullptr);\n    ::close(fd_);\n"));
}

TEST_F(SafeFix, ACloseStaysAboveWhatMayNeedItDone) {
  for (const std::string Next : {R"(rename("a.tmp", "a");)", "publish();",
                                 "closed_ = true;", R"(perror("close");)"}) {
    const std::string Text =
        linkThatStopsWith("    ::close(fd_);\n    " + Next);
    EXPECT_EQ(fixed(Text), Text);
  }
  EXPECT_THAT(fixed(linkThatStopsWith("    ::close(fd_);\n    ask();")),
              HasSubstr("nullptr);\n    ::close(fd_);\n"));
}

TEST_F(SafeFix, AMemberStaysAboveAnInitialiserThatMayReadIt) {
  for (const std::string Members :
       {"  std::jthread worker_;\n  std::string text_;\n  bool on_ = runs();\n"
        "  bool runs() const { return worker_.joinable(); }\n",
        "  std::jthread worker_;\n  std::string text_;\n  bool on_ = "
        "runs(*this);\n"
        "  static bool runs(Log &l) { return l.worker_.joinable(); }\n",
        "  std::jthread worker_;\n  std::string text_;\n"
        "  bool on_ = [this] { return worker_.joinable(); }();\n",
        "  Log *self_ = this;\n  bool runs() const { return "
        "worker_.joinable(); }\n"
        "  std::jthread worker_;\n  std::string text_;\n  bool on_ = "
        "self_->runs();\n"})
    EXPECT_EQ(fixed(logWith(Members)), logWith(Members));
}

TEST_F(SafeFix, InitialisersThatMayMeetInAGlobalKeepTheirOrder) {
  const auto With = [](const std::string &Value) {
    return "#include <thread>\nint made;\nstd::jthread make() { ++made; return "
           "{}; }\n" +
           logWith("  std::jthread worker_ = make();\n  std::string text_;\n  "
                   "int id_ = " +
                   Value + ";\n");
  };
  EXPECT_EQ(fixed(With("made")), With("made"));
  EXPECT_NE(fixed(With("1")), With("1"));
}

TEST_F(SafeFix, AMemberStaysWhereAMoveConstructorIsWritten) {
  const std::string Members = "  std::jthread worker_;\n  std::string text_;\n";
  const std::string Written =
      logWith(Members + "  Log(Log &&l) : worker_(std::move(l.worker_)), "
                        "text_(worker_.joinable(), 'x') {}\n");
  EXPECT_EQ(fixed(Written), Written);
  const std::string Deleted = logWith(Members + "  Log(Log &&) = delete;\n");
  EXPECT_NE(fixed(Deleted), Deleted);
}

TEST_F(SafeFix, NoJoinIsAddedUnderACallersLock) {
  const std::string Locks = "std::lock_guard<std::mutex> hold(registry);";
  const std::string Direct = "void end(Pump &p) { " + Locks + " p.stop(); }";
  for (const std::string &Text :
       {pumpWith(Locks, Direct), pumpWith("note();", Direct),
        pumpWith(Locks, "void halt(Pump &p) { p.stop(); }\n"
                        "void end(Pump &p) { registry.lock(); halt(p); "
                        "registry.unlock(); }"),
        pumpWith(Locks, "struct Hold { Hold() { registry.lock(); } ~Hold() { "
                        "registry.unlock(); } };\n"
                        "void end(Pump &p) { Hold hold; p.stop(); }")})
    EXPECT_EQ(fixed(Text), Text);
  EXPECT_THAT(fixed(pumpWith("", Direct)), HasSubstr("join()"));
  EXPECT_THAT(fixed(pumpWith(Locks, "void end(Pump &p) { note(); p.stop(); }")),
              HasSubstr("join()"));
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

TEST_F(SafeFix, AFixThatBreaksALibrarysTemplateIsDroppedInEveryRun) {
  write("system/layout.h", "template <typename T> void check() { "
                           "static_assert(sizeof(T) == 64); }\n");
  write("a.cpp", "#include <layout.h>\n" +
                     logWith("  char a_;\n  std::jthread worker_;\n  char "
                             "b_;\n  std::string text_;\n") +
                     "void use() { check<Log>(); }\n");
  writeDatabase({{"a.cpp", "c++ -std=c++20 -isystem system -c a.cpp"}});
  // The second run finds the facts of the edited text in the cache.
  for (int Run = 0; Run < 2; ++Run)
    expectDropped("a.cpp", "would not compile");
}

TEST_F(SafeFix, AFixThatLeavesItsFindingIsDropped) {
  prepend("stop.cpp",
          "#include <pthread.h>\n#define pthread_join(id, result)\n");
  removeJoin();
  expectDropped("stop.cpp", "would leave a finding");
}

TEST_F(SafeFix, AFixThatAddsAHiddenFindingIsDropped) {
  removeJoin();
  write("app/main.cpp", R"(#include "../poller.h"
#include <signal.h>
#include <unistd.h>
Poller poller;
static void quit(int) { poller.stop(); }
int main() { signal(SIGTERM, quit); poller.start(); pause(); }
)");
  compileWith("", {"app/main.cpp"});
  const std::string Why = "would add a finding";
  expectDropped("stop.cpp", Why, {"--checks=-*,lifecycle-missing-wait"});
  expectDropped("stop.cpp", Why, {"--exclude=app"});

  write("app/.clang-tidy", "Checks: '-*'\n");
  expectDropped("stop.cpp", Why);
  remove("app/.clang-tidy");

  for (const char *Name : {"stop.cpp", "app/main.cpp"})
    write(Name, "// NOLINTBEGIN(*-signal-handler)\n" + readFile(path(Name)) +
                    "// NOLINTEND(*-signal-handler)\n");
  expectDropped("stop.cpp", Why);
}

TEST_F(SafeFix, AFindingThatWasHiddenBeforeStopsNoFix) {
  removeJoin();
  write("old.cpp", "#include <pthread.h>\n" + leakyClass("Old"));
  compileWith("", {"old.cpp"});
  EXPECT_EQ(lint({"--fix", "--exclude=old.cpp"}).count("fixed"), 1U);
}

TEST_F(SafeFix, AReadOnlyFileIsLeftAndTheOthersAreFixed) {
  includeFaulty("link.h", "link.h");
  removeJoin();
  fs::permissions(path("link.h"), fs::perms::owner_read);
  expectDropped("link.h", "which is read-only");
  EXPECT_THAT(readFile(path("stop.cpp")), HasSubstr("pthread_join"));
}

TEST_F(SafeFix, NoLinkLeadsIntoExcludedCode) {
  includeFaulty("vendor/link.h", "alias/link.h");
  fs::create_directory_symlink("vendor", path("alias"));
  expectDropped("vendor/link.h", "which is excluded", {"--exclude=vendor"});
}

TEST_F(SafeFix, NoLinkLeadsOutOfTheProject) {
  includeFaulty("../outside/link.h", "link.h");
  fs::create_symlink("../outside/link.h", path("link.h"));
  expectDropped("link.h", "which is outside the project");
}

TEST_F(SafeFix, ANestedRepositoryIsLeft) {
  includeFaulty("module/link.h", "module/link.h");
  write("module/.git", "gitdir: ../.git/modules/module\n");
  expectDropped("module/link.h", "which is in another repository");
}

TEST_F(SafeFix, NoHardLinkLeadsOutOfTheProject) {
  removeJoin();
  fs::create_hard_link(path("stop.cpp"), path("../snapshot.cpp"));
  expectDropped("stop.cpp", "which has a hard link outside");
}

TEST_F(SafeFix, AFailedWriteLeavesEveryFileAsItWas) {
  includeFaulty("link.h", "link.h");
  removeJoin();
  fs::create_hard_link(path("stop.cpp"), path("linked"));
  // At the limit the fix finds no room, and past it the backup does not.
  for (const size_t Size : {SizeLimit, SizeLimit + 1}) {
    pad("stop.cpp", Size);
    const std::string Header = readFile(path("link.h"));
    const std::string Source = readFile(path("stop.cpp"));
    const std::vector<std::string> Names = listDirectory(Root);
    const ProcessResult Result = fixOnFullDisk();
    EXPECT_EQ(Result.ExitCode, 2);
    EXPECT_THAT(Result.Err, HasSubstr("File too large"));
    EXPECT_EQ(readFile(path("link.h")), Header);
    EXPECT_EQ(readFile(path("stop.cpp")), Source);
    EXPECT_EQ(listDirectory(Root), Names);
  }
}

TEST_F(SafeFix, AHardLinkStillNamesTheFile) {
  removeJoin();
  fs::create_hard_link(path("stop.cpp"), path("linked"));
  EXPECT_EQ(lint({"--fix"}).count("fixed"), 1U);
  EXPECT_THAT(readFile(path("linked")), HasSubstr("pthread_join"));
}

TEST_F(SafeFix, AHeaderUnderTwoPathsIsFixedOnce) {
  write("real/link.h", linkThatStopsWith("    ::close(fd_);"));
  fs::create_directory_symlink("real", path("alias"));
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
