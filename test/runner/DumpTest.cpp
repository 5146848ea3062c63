// --dump=facts, --dump=ledger and --dump=tasks.

#include "runner/PollerProject.h"

namespace lifecycle::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Dump : public PollerProject {
protected:
  std::string ledger() const { return lint({"--dump=ledger"}).Out; }
};

/// The start of the ledger's line on one obligation of the poller's thread.
std::string entry(const std::string &Obligation) {
  return "start.cpp:2\tPoller\tthread 'id_'\t" + Obligation + "\t";
}

TEST_F(Dump, FactsShowClassesAndBodiesInPlaceOfTheReport) {
  const RunnerResult Result = lint({"--dump=facts"});
  EXPECT_THAT(
      Result.Out,
      AllOf(
          HasSubstr("class Poller (poller.h:3)\n  field on_ : flag\n"),
          HasSubstr("  method stop\n"),
          ContainsRegex(
              "function start \\(start.cpp:2\\)\n[^(]*Call pthread_create"),
          ContainsRegex(
              "function stop \\(stop.cpp:2\\)\n[^(]*Assign[^\n]*\n *Field on_"),
          Not(HasSubstr("warning"))));
}

TEST_F(Dump, FactsAreThoseOfTheNamedFiles) {
  EXPECT_THAT(
      lint({"--dump=facts", "stop.cpp"}).Out,
      AllOf(HasSubstr("function stop"), Not(HasSubstr("function start"))));
}

TEST_F(Dump, ATaskSaysWhatItUsesAndHowItEnds) {
  compileWith("-DJOINS");
  EXPECT_THAT(lint({"--dump=tasks"}).Out,
              AllOf(HasSubstr("Poller: thread 'id_' (start.cpp:2)\n"),
                    HasSubstr("  uses 'on_' ("),
                    HasSubstr("  loops, testing 'on_' ("),
                    HasSubstr("  is told to stop in 'stop' (stop.cpp:3)\n"),
                    HasSubstr("  is joined in 'stop' (stop.cpp:5)\n")));
}

TEST_F(Dump, EachUseOfAThreadWrapperIsATask) {
  write("relay.cpp", R"(#include <pthread.h>
struct Thread {
  void launch(void *(*body)(void *), void *data) { pthread_create(&id, 0, body, data); }
  void join() { pthread_join(id, 0); }
  pthread_t id;
};
class Relay {
  static void *receive(void *) { return 0; }
  static void *transmit(void *) { return 0; }
  Thread in_, out_;
public:
  Relay() { in_.launch(receive, this); out_.launch(transmit, this); }
  ~Relay() { in_.join(); out_.join(); }
};
)");
  compileWith("-DJOINS", {"relay.cpp"});
  EXPECT_THAT(
      lint({"--dump=tasks"}).Out,
      AllOf(ContainsRegex("Relay: thread 'in_.id'[^\n]*\n  runs 'receive'"),
            ContainsRegex("Relay: thread 'out_.id'[^\n]*\n  runs 'transmit'")));
}

TEST_F(Dump, EventsShowWhatOneOwnerDoes) {
  compileWith("-DJOINS");
  EXPECT_THAT(lint({"--dump=events", "--explain=Poller"}).Out,
              AllOf(HasSubstr("start this.id_ by pthread_create"),
                    HasSubstr("wait this.id_ by pthread_join")));
  EXPECT_THAT(lint({"--dump=events"}).Err, HasSubstr("name it with --explain"));
}

TEST_F(Dump, AProofNamesItsEvidence) {
  compileWith("-DJOINS");
  EXPECT_THAT(
      ledger(),
      AllOf(HasSubstr(entry("ended") + "clean\tby way of 'on_'\tstop.cpp:3\n"),
            HasSubstr(entry("awaited") +
                      "clean\tby way of 'id_'\tstop.cpp:5\n")));
}

TEST_F(Dump, AFaultShowsInTheLedgerAndTheExitCode) {
  const RunnerResult Result = lint({"--dump=ledger"});
  EXPECT_THAT(Result.Out, AllOf(HasSubstr(entry("awaited") + "faulty\t"),
                                Not(HasSubstr("warning"))));
  EXPECT_EQ(Result.ExitCode, 1);
}

TEST_F(Dump, ADoubtNamesItsReasonAndItsSuspect) {
  prepend("stop.cpp", "#include <pthread.h>\nvoid reap(pthread_t *);\n");
  replace("stop.cpp", "false;", "false; reap(&id_);");
  EXPECT_THAT(
      ledger(),
      ContainsRegex(entry("awaited") +
                    "undecided\tUnseenBody: 'reap'[^\t]*\tstop.cpp:5\n"));
}

TEST_F(Dump, AnExcuseSaysWhy) {
  replace("stop.cpp", "on_ = false;", "");
  EXPECT_THAT(
      ledger(),
      AllOf(HasSubstr(entry("ended") + "faulty\t"),
            HasSubstr(
                entry("awaited") +
                "excused\tit is judged with another resource or obligation")));
}

// The cache of a plain run holds findings, and no ledger.
TEST_F(Dump, AWarmCacheChangesNeither) {
  ASSERT_TRUE(reportsTheFault(lint()));
  for (const char *Option : {"--dump=facts", "--dump=ledger"}) {
    const RunnerResult Warm = lint({Option});
    EXPECT_EQ(Warm.count("cache hit"), 2U);
    EXPECT_THAT(Warm.Out, HasSubstr("Poller"));
    EXPECT_EQ(Warm.Out, lint({Option, "--no-cache"}).Out);
  }
}

TEST_F(Dump, ToAFileLeavesTheFindingsOnStdout) {
  EXPECT_TRUE(reportsTheFault(lint({"--dump=ledger", "--output=ledger.tsv"})));
  EXPECT_EQ(readFile(path("ledger.tsv")), ledger());
}

TEST_F(Dump, WrongUsageExitsWithTwo) {
  EXPECT_TRUE(
      failsWith(lint({"--dump=everything"}), {"--dump", "'everything'"}));
  EXPECT_TRUE(
      failsWith(lint({"--dump=facts", "--format=sarif"}), {"no --format"}));
  EXPECT_TRUE(failsWith(lint({"--dump=ledger", "--explain=Poller"}),
                        {"--dump", "--explain"}));
}

} // namespace
} // namespace lifecycle::test
