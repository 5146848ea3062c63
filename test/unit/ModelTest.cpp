// src/model: traces, doubt and the ledger.

#include "model/Ledger.h"
#include "unit/RelayFacts.h"
#include <stdexcept>

namespace lifecycle::test {
namespace {

class RelayModel : public RelayFacts {
protected:
  const SubjectModel &model() {
    return Built ? *Built : Built.emplace(index(), Judged);
  }

  const Place &place(const Node &Member) {
    const Place *Found =
        model().self()->Children.lookup(Selector::member(Member.Name));
    if (!Found)
      throw std::runtime_error("no code names " + Member.Name.str());
    return *Found;
  }

  /// The first step of a shutdown method that does this to \p Member.
  const Step &step(Activity Does, const Node &Member) {
    const Step *Found =
        model().steps().find(&place(Member), Does, [](const Step &S) {
          return S.Owner->isNamedShutdown();
        });
    if (!Found)
      throw std::runtime_error("no such step on " + Member.Name.str());
    return *Found;
  }

private:
  std::optional<SubjectModel> Built;
};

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

TEST_F(Steps, OneLeadsOnlyToLaterOnesEvenThroughACall) {
  const Callee *Reap = Code.addMethod(Relay, "reap", {join()});
  Code.addMethod(Relay, "stop", {clearFlag(), callOn(self(), Reap)});
  const Step &Write = step(Deed::Write, Running);
  const Step &Wait = step(Effect::Wait, Worker);
  EXPECT_TRUE(Write.canLeadTo(Wait));
  EXPECT_FALSE(Wait.canLeadTo(Write));
  EXPECT_FALSE(Wait.isConditional());
}

TEST_F(Steps, OneArmDoesNotLeadToTheOther) {
  Code.addMethod(Relay, "stop", {ifElse(Running, {closeDb()}, {join()})});
  EXPECT_FALSE(step(Effect::Close, Db).canLeadTo(step(Effect::Wait, Worker)));
  EXPECT_TRUE(step(Effect::Wait, Worker).isConditional());
}

TEST_F(Steps, EachKnowsTheLocksThatAreHeld) {
  const Node Mutex =
      Code.addField(Relay, "mutex_", Code.libraryType("std::mutex"));
  Code.addMethod(Relay, "stop",
                 {Code.libraryCallOn(Mutex, "lock"), clearFlag(),
                  Code.libraryCallOn(Mutex, "unlock"), join()});
  EXPECT_TRUE(step(Deed::Write, Running).holds(&place(Mutex)));
  EXPECT_FALSE(step(Effect::Wait, Worker).holds(&place(Mutex)));
}

class Doubts : public RelayModel {
protected:
  Doubts() { addStart(); }

  std::optional<Doubt> about(const Node &Member, Action A,
                             StepFilter InTime = anyStep) {
    return doubtAbout(model(), place(Member), A, InTime);
  }
  /// `void stop() { reap(Given); }`, where reap has no body.
  void handToUnseen(const Node &Given, const Type *Of) {
    Code.addMethod(
        Relay, "stop",
        {call(Code.declareFunction("reap", {Code.referenceTo(Of)}), {Given})});
  }
};

TEST_F(Doubts, ThereAreNoneAboutPrivateMembersThatStayInside) {
  Code.addMethod(Relay, "stop", {call(Code.declareFunction("flushLogs"))});
  EXPECT_FALSE(about(Worker, Action::Wait));
  EXPECT_FALSE(about(Running, Action::Write));
}

TEST_F(Doubts, WhoeverIsHandedAThreadCanJoinItAndNoMore) {
  handToUnseen(Worker, Thread);
  const std::optional<Doubt> Unsure = about(Worker, Action::Wait);
  ASSERT_TRUE(Unsure);
  EXPECT_EQ(Unsure->Why, Reason::UnseenBody);
  EXPECT_EQ(Unsure->Suspect, "reap");
  EXPECT_FALSE(about(Worker, Action::End));
  EXPECT_FALSE(about(Running, Action::Write));
}

TEST_F(Doubts, ACallThatComesTooLateRaisesNone) {
  handToUnseen(Running, Running.ValueType);
  EXPECT_TRUE(about(Running, Action::Write));
  EXPECT_FALSE(about(Running, Action::Write,
                     [](const Step &S) { return S.Owner->isBootstrap(); }));
}

TEST_F(Doubts, WhoeverIsHandedTheObjectCanDoWhatItsMethodsOffer) {
  Code.addMethod(Relay, "pause", {clearFlag()});
  handToUnseen(self(), Relay.Self);
  EXPECT_TRUE(about(Running, Action::Write));
  EXPECT_FALSE(about(Worker, Action::Wait));
}

TEST_F(Doubts, AnAccessorHandsOutOnlyWhatItReturns) {
  Callee *Accessor = Code.declareMethod(Relay, "thread");
  Accessor->Result = Code.referenceTo(Thread);
  Code.define(Accessor, {returns(Worker)});
  const std::optional<Doubt> Unsure = about(Worker, Action::Wait);
  ASSERT_TRUE(Unsure);
  EXPECT_EQ(Unsure->Why, Reason::HandedOut);
  EXPECT_FALSE(about(Running, Action::Write));
}

TEST_F(Doubts, AFriendIsSuspectedOfWhatItDoes) {
  Code.addFunction("halt", {Code.referenceTo(Relay.Self)},
                   {assign(memberOf(parameter(0), Running), constant(0))});
  const std::optional<Doubt> Unsure = about(Running, Action::Write);
  ASSERT_TRUE(Unsure);
  EXPECT_EQ(Unsure->Suspect, "halt");
  EXPECT_FALSE(about(Worker, Action::Wait));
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
  Ledger Book;
  Book.add(Obligation::Ended, Work, SomeDoubt);
  Book.add(Obligation::Awaited, Work, Fault(NeverAwaited{}));
  Book.add(Obligation::AbleToFinish, Work, Fault(Hang{}));
  const auto Found = Book.faults<NeverAwaited>();
  ASSERT_EQ(Found.size(), 1U);
  EXPECT_EQ(Found[0].first.Owes, Obligation::Awaited);
  EXPECT_EQ(Found[0].first.Origin, &Work.start());
  EXPECT_TRUE(Book.faults<NeverEnded>().empty());
}

} // namespace
} // namespace lifecycle::test
