// One lifecycle has one verdict, whatever kind of owner it is written in.

#include "support/ClangTidy.h"
#include "support/Runner.h"
#include "llvm/ADT/StringExtras.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

/// In the texts, `$` stands before the name of a member.
struct Lifecycle {
  const char *Name;
  std::string Work;
  std::string Stop;
  /// Empty if it is correct.
  std::string Check = {};
};

constexpr auto Polls =
    "while (!$stopping) { sqlite3_exec($db, \"\", 0, 0, 0); usleep(1000); }";
constexpr auto Sleeps =
    "pthread_mutex_lock(&$lock);\n"
    "while (!$stopping) pthread_cond_wait(&$ready, &$lock);\n"
    "pthread_mutex_unlock(&$lock);";
const std::string Ask = "$stopping = 1;\n";
const std::string Join = "pthread_join($worker, 0);\n";
const std::string Close = "sqlite3_close($db);\n";
const std::string Lock = "pthread_mutex_lock(&$lock);\n";
const std::string Unlock = "pthread_mutex_unlock(&$lock);\n";
const std::string Wake = "pthread_cond_broadcast(&$ready);\n";

const std::array Lifecycles = {
    Lifecycle{"Polls", Polls, Ask + Join + Close},
    Lifecycle{"Sleeps", Sleeps, Lock + Ask + Wake + Unlock + Join + Close},
    Lifecycle{"NeverClosed", Polls, Ask + Join, "missing-stop"},
    Lifecycle{"NeverStopped", Polls, Close, "missing-stop"},
    Lifecycle{"NeverJoined", Polls, Ask + Close, "missing-wait"},
    Lifecycle{"ClosedFirst", Polls, Close + Ask + Join, "shutdown-order"},
    Lifecycle{"NeverAsked", Polls, Join + Close, "shutdown-hang"},
    Lifecycle{"NeverWoken", Sleeps, Lock + Ask + Unlock + Join + Close,
              "shutdown-hang"},
    Lifecycle{"AskedWithoutLock", Sleeps, Ask + Wake + Join + Close,
              "shutdown-hang"},
    Lifecycle{"JoinedUnderLock", Sleeps,
              Lock + Ask + Wake + Join + Unlock + Close, "shutdown-hang"},
};

constexpr auto Prelude = R"(#include <pthread.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <unistd.h>
)";

constexpr std::array Members = {"sqlite3 *db", "pthread_t worker",
                                "volatile int stopping", "pthread_mutex_t lock",
                                "pthread_cond_t ready"};

constexpr auto Open = "$stopping = 0;\nsqlite3_open(\"jobs.db\", &$db);\n";

std::string replaced(llvm::StringRef Text, llvm::StringRef Mark,
                     llvm::StringRef By) {
  return llvm::join(llvm::to_vector(llvm::split(Text, Mark)), By);
}

std::string declarations(const std::string &Storage) {
  std::string Text;
  for (const char *Member : Members)
    Text += Storage + Member + ";\n";
  return Text;
}

struct Form {
  const char *Name;
  const char *File;
  /// How the thread's function, and the others, name a member.
  const char *InWork;
  const char *InOwner;
  const char *Storage;
  const char *Text;
};

constexpr std::array Forms = {
    Form{"Class", "relay.cpp", "self->", "", "", R"(
class Relay {
public:
  void start() { @open pthread_create(&worker, 0, work, this); }
  void stop() { @stop }
private:
  static void *work(void *given) { Relay *self = (Relay *)given; @work return 0; }
  @members
};)"},
    Form{"CStruct", "relay.c", "self->", "self->", "", R"(
struct relay { @members };
static void *work(void *given) { struct relay *self = given; @work return 0; }
void relay_start(struct relay *self) { @open pthread_create(&self->worker, 0, work, self); }
void relay_stop(struct relay *self) { @stop })"},
    Form{"CGlobals", "relay.c", "", "", "static ", R"(
@members
static void *work(void *unused) { @work return unused; }
void relay_start(void) { @open pthread_create(&worker, 0, work, 0); }
void relay_stop(void) { @stop })"},
    Form{"CxxGlobals", "relay.cpp", "", "", "static ", R"(
namespace relay {
@members
void start() {
  @open
  pthread_create(&worker, 0, [](void *unused) { @work return unused; }, 0);
}
void stop() { @stop }
})"},
    Form{"LocalsOfMain", "relay.c", "self->", "relay.", "", R"(
struct relay { @members };
static void *work(void *given) { struct relay *self = given; @work return 0; }
static volatile sig_atomic_t leaving;
static void leave(int number) { leaving = number; }
int main(void) {
  struct relay relay;
  signal(SIGTERM, leave);
  @open
  pthread_create(&relay.worker, 0, work, &relay);
  while (!leaving) usleep(1000);
  @stop
  return 0;
})"},
};

std::string write(const Lifecycle &Life, const Form &As) {
  std::string Text = replaced(As.Text, "@members", declarations(As.Storage));
  Text = replaced(Text, "@work", replaced(Life.Work, "$", As.InWork));
  Text = replaced(Text, "@open", replaced(Open, "$", As.InOwner));
  return Prelude +
         replaced(Text, "@stop", replaced(Life.Stop, "$", As.InOwner));
}

class Owners : public testing::TestWithParam<std::tuple<size_t, size_t>> {};

TEST_P(Owners, AgreeOnTheVerdict) {
  const Lifecycle &Life = Lifecycles[std::get<0>(GetParam())];
  const Form &As = Forms[std::get<1>(GetParam())];
  const std::string Text = write(Life, As);
  const ScratchProject Project({.Files = {{As.File, Text}}});
  std::vector<testing::Matcher<Finding>> Wanted;
  if (!Life.Check.empty())
    Wanted.push_back(
        testing::Field(&Finding::Check, "lifecycle-" + Life.Check));
  EXPECT_THAT(lintWithRunner(Project), testing::ElementsAreArray(Wanted))
      << Text;
  EXPECT_THAT(lintWithPlugin(Project), testing::ElementsAreArray(Wanted))
      << Text;
}

INSTANTIATE_TEST_SUITE_P(
    , Owners,
    testing::Combine(testing::Range<size_t>(0, Lifecycles.size()),
                     testing::Range<size_t>(0, Forms.size())),
    [](const auto &Info) {
      return Lifecycles[std::get<0>(Info.param)].Name + std::string("As") +
             Forms[std::get<1>(Info.param)].Name;
    });

} // namespace
} // namespace lifecycle::test
