// src/model: the steps of a root, and the result table.

#include "model/ResultTable.h"
#include "unit/RelayModel.h"

namespace lifecycle::test {
namespace {

class Steps : public RelayModel {};

TEST_F(Steps, AResourceKnowsItsStartAndItsBody) {
  addStart();
  ASSERT_EQ(model().resources().size(), 1U);
  const Resource &Work = model().resources().front();
  EXPECT_EQ(Work.Handle, &place(Worker));
  EXPECT_EQ(Work.start().Owner->Name, "start");
  ASSERT_EQ(Work.Bodies.size(), 1U);
  EXPECT_EQ(Work.Bodies[0]->origin().Name, "start");
  EXPECT_EQ(model().runnerOf(*Work.Bodies[0]), &Work);
}

TEST_F(Steps, OnlyThoseInABranchAreConditional) {
  Code.addMethod(Relay, "stop", {clearFlag(), ifElse(Running, {join()})});
  EXPECT_FALSE(step(EventKind::Write, Running).isConditional());
  EXPECT_TRUE(step(Effect::Wait, Worker).isConditional());
}

const Doubt SomeDoubt{Reason::Limit, {}, {}};

TEST(Verdicts, AFaultOutweighsADoubtAndADoubtAllElse) {
  const Verdict Rising[] = {Proof{}, SomeDoubt, Fault(NeverEnded{})};
  for (const Verdict &A : Rising)
    for (const Verdict &B : Rising)
      EXPECT_EQ(worseOf(A, B).index(), std::max(&A, &B)->index());
  EXPECT_TRUE(
      std::holds_alternative<Doubt>(worseOf(Excuse::Harmless, SomeDoubt)));
}

TEST(Verdicts, OfEqualsTheFirstStays) {
  EXPECT_TRUE(faultIn<Hang>(worseOf(Fault(Hang{}), Fault(NeverEnded{}))));
  EXPECT_TRUE(
      std::holds_alternative<Excuse>(worseOf(Excuse::Harmless, Proof{})));
}

TEST(Verdicts, AFaultInDoubtIsNoFault) {
  EXPECT_TRUE(
      std::holds_alternative<Doubt>(unlessInDoubt(SomeDoubt, NeverEnded{})));
  EXPECT_TRUE(isFault(unlessInDoubt(std::nullopt, NeverEnded{})));
}

class LedgerEntries : public RelayModel {};

TEST_F(LedgerEntries, AreFoundByTheKindOfTheirFault) {
  addStart();
  const Resource &Work = model().resources().at(0);
  ResultTable Results;
  Results.add(Obligation::Ended, Work, SomeDoubt);
  Results.add(Obligation::Joined, Work, Fault(NeverAwaited{}));
  Results.add(Obligation::AbleToFinish, Work, Fault(Hang{}));
  const auto Found = Results.faults<NeverAwaited>();
  ASSERT_EQ(Found.size(), 1U);
  EXPECT_EQ(Found[0].first.Owes, Obligation::Joined);
  EXPECT_EQ(Found[0].first.Origin, &Work.start());
  EXPECT_TRUE(Results.faults<NeverEnded>().empty());
}

} // namespace
} // namespace lifecycle::test
