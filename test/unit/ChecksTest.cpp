// checks/: which check words each fault, and what a run keeps.

#include "driver/Checks.h"
#include "unit/RelayFacts.h"

namespace lifecycle::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Checks : public RelayFacts {
protected:
  Checks() {
    Code.addMethod(Relay, "open", {openDb()});
    addStart({useDb()});
  }

  void addStop(Nodes Body) { Code.addMethod(Relay, "stop", std::move(Body)); }

  RunResults check(const RunOptions &How = {}) {
    return runChecks(
        index().Facts, Settings(), [](StringRef) { return StringRef(); }, How);
  }
};

auto isOnly(StringRef Check, const std::string &Member) {
  return ElementsAre(
      AllOf(testing::Field(&Finding::Check, Check),
            testing::Field(&Finding::Root, "Relay"),
            testing::Field(&Finding::Member, Member),
            testing::Field(&Finding::Message, HasSubstr(Member))));
}

TEST_F(Checks, AClientLeftOpenIsAMissingStop) {
  addStop({clearFlag(), join()});
  EXPECT_THAT(check().Findings, isOnly("lifecycle-missing-stop", "db_"));
}

TEST_F(Checks, AThreadThatIsOnlyToldToStopIsAMissingWait) {
  addStop({clearFlag(), closeDb()});
  EXPECT_THAT(check().Findings, isOnly("lifecycle-missing-wait", "worker_"));
}

TEST_F(Checks, AJoinBeforeTheFlagIsAHang) {
  addStop({join(), clearFlag(), closeDb()});
  EXPECT_THAT(check().Findings, isOnly("lifecycle-shutdown-hang", "worker_"));
}

TEST_F(Checks, ACloseBeforeTheJoinIsOutOfOrder) {
  addStop({clearFlag(), closeDb(), join()});
  EXPECT_THAT(check().Findings, isOnly("lifecycle-shutdown-order", "db_"));
}

TEST_F(Checks, OnlyTheWantedFilesAreJudged) {
  addStop({});
  EXPECT_FALSE(check().Findings.empty());
  EXPECT_THAT(check({.Wanted = [](StringRef) { return false; }}).Findings,
              IsEmpty());
}

TEST_F(Checks, TheLedgerIsKeptOnlyOnRequest) {
  addStop({clearFlag(), join(), closeDb()});
  EXPECT_THAT(check().Entries, IsEmpty());
  const RunResults Kept = check({.KeepResultLines = true});
  EXPECT_FALSE(Kept.Entries.empty());
  EXPECT_THAT(Kept.Findings, IsEmpty());
}

} // namespace
} // namespace lifecycle::test
