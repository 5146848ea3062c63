// src/report: what a finding is known by, and what a baseline excuses.

#include "report/Baseline.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

Finding findingIn(const std::string &Root, Location At) {
  Finding New;
  New.Check = "lifecycle-missing-stop";
  New.At = At;
  New.Root = Root;
  New.Member = "db_";
  return New;
}

class Identities : public testing::Test {
protected:
  /// What a baseline that was written for \p Old leaves of \p New.
  std::vector<Finding> leftBy(const Finding &Old, std::vector<Finding> New) {
    const std::string Json = writeBaseline({Old}, Texts);
    Entries = llvm::cantFail(readBaseline({Json, "baseline.json"}));
    const RootStatus Server{
        "main", {"/project/server.cpp"}, Owner::Program, {}};
    subtractBaseline(Entries, New, Server, Texts);
    return New;
  }

  const SourceTexts Texts{"/project"};
  const Finding InRelay = findingIn("Relay", {"/project/relay.cpp", 10});
  std::vector<Identity> Entries;
};

TEST_F(Identities, AFingerprintOutlivesAMoveAndARewording) {
  Finding Moved = findingIn("Relay", {"/elsewhere/relay.cpp", 99});
  Moved.Message = "in other words";
  EXPECT_EQ(fingerprints({Moved}, SourceTexts("/elsewhere")),
            fingerprints({InRelay}, Texts));
}

TEST_F(Identities, TwinsGetFingerprintsOfTheirOwn) {
  EXPECT_THAT(fingerprints({InRelay, InRelay}, Texts),
              ElementsAre(testing::EndsWith(":1"), testing::EndsWith(":2")));
}

TEST_F(Identities, OneEntryExcusesOneFinding) {
  EXPECT_THAT(leftBy(InRelay, {InRelay, InRelay}), SizeIs(1));
  EXPECT_THAT(Entries, IsEmpty());
}

TEST_F(Identities, AClassKeepsItsEntryInAnotherFile) {
  EXPECT_THAT(leftBy(InRelay, {findingIn("Relay", {"/project/relay.h"})}),
              IsEmpty());
}

TEST_F(Identities, AMainKeepsItsEntryWhenItsFileIsRenamed) {
  EXPECT_THAT(leftBy(findingIn("main", {"/project/gone.cpp"}),
                     {findingIn("main", {"/project/tool.cpp"})}),
              testing::IsEmpty());
}

TEST_F(Identities, OneMainDoesNotExcuseAnother) {
  EXPECT_THAT(leftBy(findingIn("main", {"/project/server.cpp"}),
                     {findingIn("main", {"/project/tool.cpp"})}),
              SizeIs(1));
  EXPECT_THAT(Entries,
              ElementsAre(testing::Field(&Identity::File, "server.cpp")));
}

} // namespace
} // namespace lifecycle::test
