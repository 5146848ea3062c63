// src/driver: the verdicts on a small class.

#include "driver/Verdicts.h"
#include "unit/RelayFacts.h"
#include <stdexcept>

namespace lifecycle::test {
namespace {

class Audit : public RelayFacts {
protected:
  void auditWithStop(Nodes Body) {
    Code.addMethod(Relay, "stop", std::move(Body));
    Contracts Terms(index());
    Results = Verdicts(Model.emplace(index(), Analyzed), Terms).Results;
  }

  const Verdict &verdict(const Node &Member, Obligation Owes) const {
    for (const Entry &Next : Results.entries())
      if (Next.Owes == Owes && Next.Of &&
          Next.Of->Handle->name() == Member.Name)
        return Next.Outcome;
    throw std::runtime_error("no such entry for " + Member.Name.str());
  }

  size_t faultCount() const {
    return llvm::count_if(Results.entries(), [](const Entry &Next) {
      return isFault(Next.Outcome);
    });
  }

private:
  std::optional<RootModel> Model;
  ResultTable Results;
};

/// The name of the access path that \p S acts on.
std::string placeOf(const Step *S) {
  return S && S->where() ? S->where()->name() : "nothing";
}

/// The access path whose step proves \p V.
std::string provedBy(const Verdict &V) {
  const auto *Found = std::get_if<Proof>(&V);
  return Found ? placeOf(Found->By) : "no proof";
}

std::optional<Excuse> excuseIn(const Verdict &V) {
  const auto *Found = std::get_if<Excuse>(&V);
  return Found ? std::optional(*Found) : std::nullopt;
}

TEST_F(Audit, AnOrderlyShutdownIsFoundWithItsEvidence) {
  Code.addMethod(Relay, "open", {openDb()});
  addStart({useDb()});
  auditWithStop({clearFlag(), join(), closeDb()});
  EXPECT_EQ(provedBy(verdict(Worker, Obligation::Ended)), "running_");
  EXPECT_EQ(provedBy(verdict(Worker, Obligation::Joined)), "worker_");
  EXPECT_EQ(provedBy(verdict(Db, Obligation::Ended)), "db_");
  EXPECT_EQ(faultCount(), 0U);
}

TEST_F(Audit, WorkThatIsLeftAloneIsOneFault) {
  addStart();
  auditWithStop({});
  const auto *Found = faultIn<NeverEnded>(verdict(Worker, Obligation::Ended));
  ASSERT_TRUE(Found);
  EXPECT_EQ(Found->Home->Name, "stop");
  EXPECT_EQ(excuseIn(verdict(Worker, Obligation::Joined)), Excuse::OtherFault);
}

TEST_F(Audit, AStopWithoutAWaitIsFaulty) {
  addStart();
  auditWithStop({clearFlag()});
  const auto *Found =
      faultIn<NeverAwaited>(verdict(Worker, Obligation::Joined));
  ASSERT_TRUE(Found);
  EXPECT_EQ(Found->Kind, NeverAwaited::ToldToStop);
  EXPECT_EQ(placeOf(Found->At), "running_");
  EXPECT_EQ(faultCount(), 1U);
}

TEST_F(Audit, AWaitBeforeTheStopHangs) {
  addStart();
  auditWithStop({join(), clearFlag()});
  const auto *Found = faultIn<Hang>(verdict(Worker, Obligation::AbleToFinish));
  ASSERT_TRUE(Found);
  EXPECT_EQ(Found->Kind, Hang::EndlessLoop);
  EXPECT_EQ(faultCount(), 1U);
}

TEST_F(Audit, ACloseUnderRunningWorkIsOutOfOrder) {
  Code.addMethod(Relay, "open", {openDb()});
  addStart({useDb()});
  auditWithStop({clearFlag(), closeDb(), join()});
  const auto *Found = faultIn<EarlyEnd>(verdict(Worker, Obligation::Ordered));
  ASSERT_TRUE(Found);
  EXPECT_EQ(placeOf(Found->End), "db_");
  EXPECT_EQ(placeOf(Found->Late), "worker_");
  EXPECT_EQ(faultCount(), 1U);
}

TEST_F(Audit, AWaitThatUnseenCodeMayMakeIsUndecided) {
  addStart();
  const Callee *Reap = Code.declareFunction("reap", {Code.referenceTo(Thread)});
  auditWithStop({clearFlag(), call(Reap, {Worker})});
  const auto *Unsure = std::get_if<Doubt>(&verdict(Worker, Obligation::Joined));
  ASSERT_TRUE(Unsure);
  EXPECT_EQ(Unsure->Why, Reason::UnseenBody);
  EXPECT_EQ(Unsure->Suspect, "reap");
  EXPECT_EQ(faultCount(), 0U);
}

TEST_F(Audit, AClientThatOneMethodOpensAndClosesIsExcused) {
  Code.addMethod(Relay, "backUp", {openDb(), useDb(), closeDb()});
  auditWithStop({});
  EXPECT_EQ(excuseIn(verdict(Db, Obligation::Ended)), Excuse::SelfContained);
}

TEST_F(Audit, AnObjectThatIsNeverDestroyedIsExcused) {
  Relay.Immortal = true;
  Code.addMethod(Relay, "open", {openDb()});
  auditWithStop({});
  EXPECT_EQ(excuseIn(verdict(Db, Obligation::Ended)), Excuse::Immortal);
}

} // namespace
} // namespace lifecycle::test
