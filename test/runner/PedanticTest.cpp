// Findings that no user can meet: counted, and shown only on request.

#include "runner/BareCheckout.h"

namespace lifecycle::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Pedantic : public BareCheckout {
protected:
  Pedantic() {
    write("stage.h", R"(#include <pthread.h>
struct Stage {
  virtual ~Stage() { stop(); }
  static void *run(void *self) {
    while (static_cast<Stage *>(self)->live) static_cast<Stage *>(self)->step();
    return nullptr;
  }
  void start() { live = true; pthread_create(&id, nullptr, run, this); }
  void stop() { if (!live) return; live = false; pthread_join(id, nullptr); }
protected:
  virtual void step() = 0;
private:
  volatile bool live = false;
  pthread_t id;
};
struct Tally : Stage { void step() override { ++count; } int count = 0; };
struct Meter : Stage { void step() override { ++level; } int level = 0; };
)");
  }

  static std::string ownerThat(const std::string &Destructor) {
    return "#include \"stage.h\"\nclass Plant {\npublic:\n"
           "  Plant() { tally_.start(); }\n  ~Plant() { " +
           Destructor + " }\nprivate:\n  Tally tally_;\n};\n";
  }
};

TEST_F(Pedantic, SubclassesOfABaseThatJoinsTooLateAreOneFinding) {
  write("stage.cpp", "#include \"stage.h\"\n");
  const RunnerResult Result = lint();
  EXPECT_THAT(Result, hasFindings(1));
  EXPECT_THAT(Result.Out, HasSubstr("for the same reason, the 'Meter' part"));
}

TEST_F(Pedantic, AFaultThatEveryOwnerAvoidsIsOnlyCounted) {
  write("plant.cpp", ownerThat("tally_.stop();"));
  EXPECT_THAT(lint(), hasFindings(0));
  EXPECT_EQ(lint().count("more with --pedantic"), 1U);
  EXPECT_THAT(lint({"--pedantic"}), hasFindings(1));
  EXPECT_THAT(lint({"--pedantic"}).Out,
              HasSubstr("this is pedantic: every owner of a 'Tally'"));
  write(".clang-tidy",
        "CheckOptions: [{key: lifecycle.Pedantic, value: true}]\n");
  EXPECT_THAT(lint(), hasFindings(1));
}

TEST_F(Pedantic, OneOwnerThatMeetsTheFaultShowsIt) {
  write("plant.cpp", ownerThat(""));
  EXPECT_THAT(lint(), hasFindings(1));
}

TEST_F(Pedantic, ALeakMattersOnlyIfItsFunctionCanRunAgainAndAgain) {
  write("dial.c", R"(#include <sys/socket.h>
int dial(const struct sockaddr *to) {
  int fd = socket(AF_INET, SOCK_STREAM, 0);
  if (fd < 0) return -1;
  if (connect(fd, to, sizeof *to) != 0) return -1;
  return fd;
}
)");
  const auto LintWith = [&](const std::string &Main) {
    write("main.c", R"(#include <sys/socket.h>
int dial(const struct sockaddr *to);
static struct sockaddr peer;
static int greet(void) { return dial(&peer); }
int (*on_drop)(void);
int main(void) { )" + Main +
                        " }\n");
    return lint();
  };
  EXPECT_THAT(LintWith("return greet() < 0;"), hasFindings(0));
  EXPECT_THAT(lint({"--pedantic"}).Out, HasSubstr("only once"));
  EXPECT_THAT(LintWith("while (greet() < 0) {}"), hasFindings(1));
  EXPECT_THAT(LintWith("again: if (greet() < 0) goto again;"), hasFindings(1));
  EXPECT_THAT(LintWith("on_drop = greet; return greet();"), hasFindings(1));
  EXPECT_THAT(LintWith("return 0;"), hasFindings(1));
}

TEST_F(Pedantic, ATestIsNoUser) {
  write("stage.cpp", "#include \"stage.h\"\n");
  write("tests/plant.cpp", ownerThat("tally_.stop();"));
  EXPECT_THAT(lint(), hasFindings(1));
}

TEST_F(Pedantic, AFaultInAnExampleIsShownOnlyIfThereIsNothingElse) {
  write("examples/demo.c", worker(""));
  EXPECT_THAT(lint(), hasFindings(1));
  write("latest/worker.c", worker("", "latest"));
  write("queue_test.c", worker("", "queue"));
  write("pool_example.c", worker("", "pool"));
  EXPECT_THAT(lint(), hasFindings(1));
  EXPECT_THAT(lint({"--pedantic"}), hasFindings(4));
  EXPECT_THAT(lint({"examples"}), hasFindings(1));
}

TEST_F(Pedantic, AFaultInVendoredCodeIsShownOnlyOnRequest) {
  write("third_party/pool/pool.c", worker("", "pool"));
  write("src/deps_graph/worker.c", worker(""));
  EXPECT_THAT(lint(), hasFindings(1));
  EXPECT_THAT(lint({"--pedantic"}), hasFindings(2));
  EXPECT_THAT(lint({"third_party"}), hasFindings(1));
}

TEST_F(Pedantic, ASmallToolNeedsNoHandlerIfTheProjectHasAnotherProgram) {
  write("echo.c", R"(#include <sys/socket.h>
#include <unistd.h>
int main(void) {
  int server = socket(AF_INET, SOCK_STREAM, 0);
  listen(server, 1);
  for (;;)
    close(accept(server, 0, 0));
}
)");
  EXPECT_THAT(lint(), hasFindings(1));
  write("other.c", "int main(void) { return 0; }\n");
  EXPECT_THAT(lint(), hasFindings(0));
  EXPECT_THAT(lint({"--pedantic"}).Out, HasSubstr("it is a small tool"));
}

TEST_F(Pedantic, AnUnguardedJoinIsHarmlessIfEveryUserStartsTheThreadAtOnce) {
  write("pump.h", R"(#include <thread>
class Pump {
public:
  void start() { thread_ = std::thread([] {}); }
  ~Pump() { thread_.join(); }
private:
  std::thread thread_;
};
)");
  write("user.cpp", "#include \"pump.h\"\n");
  EXPECT_THAT(lint(), hasFindings(1));
  write("user.cpp",
        "#include \"pump.h\"\nvoid work() { Pump pump; pump.start(); }\n");
  EXPECT_THAT(lint(), hasFindings(0));
  EXPECT_THAT(lint({"--pedantic"}).Out, HasSubstr("as soon as they create"));
}

TEST_F(Pedantic, ABaselineEntryForAHiddenFindingIsNotStale) {
  write("plant.cpp", ownerThat("tally_.stop();"));
  lint({"--pedantic", "--write-baseline=known.json"});
  const RunnerResult Result = lint({"--baseline=known.json"});
  EXPECT_EQ(Result.count("stale"), 0U);
  EXPECT_THAT(Result.Err, Not(HasSubstr("--pedantic")));
}

} // namespace
} // namespace lifecycle::test
