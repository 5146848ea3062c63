// src/relations: what each relation answers about a point in a shutdown method.

#include "relations/Escape.h"
#include "relations/Identity.h"
#include "relations/Locks.h"
#include "relations/Releasers.h"
#include "unit/RelayModel.h"

namespace lifecycle::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Relations : public RelayModel {
protected:
  void addStop(Nodes Body) { Code.addMethod(Relay, "stop", std::move(Body)); }
  Node lock() { return Code.libraryCallOn(Mutex, "lock"); }
  Node unlock() { return Code.libraryCallOn(Mutex, "unlock"); }

  const Step &atFlag() { return step(EventKind::Write, Running); }
  const Step &atJoin() { return step(Effect::Wait, Worker); }
  const Step &atClose() { return step(Effect::Close, Db); }

  const Task &task() {
    if (Found.empty())
      Found = findTasks(model());
    return Found.at(0);
  }

  const Node Mutex =
      Code.addField(Relay, "mutex_", Code.libraryType("std::mutex"));
  /// Any caller can set it, so either arm of a test can be taken.
  const Node Verbose =
      Code.addField(Relay, "verbose", Code.flag(), Access::Public);

private:
  std::deque<Task> Found;
};

using OrderRelation = Relations;

TEST_F(OrderRelation, AStepReachesOnlyLaterOnesEvenThroughACall) {
  const Callee *Reap = Code.addMethod(Relay, "reap", {join()});
  addStop({clearFlag(), callOn(self(), Reap)});
  EXPECT_TRUE(mayReach(atFlag(), atJoin()));
  EXPECT_FALSE(mayReach(atJoin(), atFlag()));
  EXPECT_TRUE(dominates(atFlag(), atJoin()));
}

TEST_F(OrderRelation, OneArmDoesNotReachTheOther) {
  addStop({ifElse(Verbose, {closeDb()}, {join()})});
  EXPECT_FALSE(mayReach(atClose(), atJoin()));
  EXPECT_FALSE(mayReach(atJoin(), atClose()));
}

TEST_F(OrderRelation, WhatMayHappenNeedNotPrecede) {
  addStop({ifElse(Verbose, {clearFlag()}), join()});
  EXPECT_TRUE(mayReach(atFlag(), atJoin()));
  EXPECT_FALSE(dominates(atFlag(), atJoin()));
  EXPECT_FALSE(mustPrecede(&atFlag(), atJoin()).isYes());
}

TEST_F(OrderRelation, AStepInEachArmMustPrecede) {
  addStop({ifElse(Verbose, {clearFlag()}, {closeDb()}), join()});
  EXPECT_TRUE(mustPrecede({&atFlag(), &atClose()}, atJoin()).isYes());
}

TEST_F(OrderRelation, AReturnEndsThePath) {
  addStop({ifElse(Verbose, {closeDb(), returns(constant(0))}), join()});
  EXPECT_FALSE(mayReach(atClose(), atJoin()));
}

using LocksRelation = Relations;

TEST_F(LocksRelation, AMutexIsHeldUpToItsUnlock) {
  addStop({lock(), clearFlag(), unlock(), join()});
  EXPECT_TRUE(holds(atFlag(), &place(Mutex)));
  EXPECT_THAT(locksHeldAt(atJoin()), IsEmpty());
}

TEST_F(LocksRelation, OnlyALockOnEveryPathIsHeld) {
  addStop({ifElse(Verbose, {lock(), clearFlag()}), join()});
  EXPECT_TRUE(holds(atFlag(), &place(Mutex)));
  EXPECT_FALSE(holds(atJoin(), &place(Mutex)));
}

TEST_F(LocksRelation, AnUnlockBeforeAReturnLeavesTheOtherPathAlone) {
  addStop({lock(), ifElse(Verbose, {unlock(), returns(constant(0))}), join()});
  EXPECT_TRUE(holds(atJoin(), &place(Mutex)));
}

using TasksRelation = Relations;

TEST_F(TasksRelation, ATaskKnowsWhatItUsesAndWhereItIsJoined) {
  addStart({useDb()});
  addStop({clearFlag(), join()});
  EXPECT_EQ(task().Work.Handle, &place(Worker));
  EXPECT_EQ(task().Uses.count(&place(Db)), 1U);
  EXPECT_EQ(task().Uses.count(&place(Worker)), 0U);
  EXPECT_THAT(task().Joins, ElementsAre(&atJoin()));
}

TEST_F(TasksRelation, ATaskMayRunUpToItsJoin) {
  addStart({useDb()});
  addStop({clearFlag(), closeDb(), join()});
  EXPECT_TRUE(task().mayRunDuring(atClose()).isYes());
}

TEST_F(TasksRelation, ATaskDoesNotRunAfterItsJoin) {
  addStart({useDb()});
  addStop({clearFlag(), join(), closeDb()});
  EXPECT_TRUE(task().mayRunDuring(atClose()).isNo());
}

using IdentityRelation = Relations;

TEST_F(IdentityRelation, OnlyTheShutdownsCloseEndsAClient) {
  Code.addMethod(Relay, "open", {openDb()});
  addStop({useDb(), clearFlag(), closeDb()});
  EXPECT_THAT(findEnds(model(), &place(Db)), ElementsAre(&atClose()));
  EXPECT_FALSE(mayEndOtherObject(model(), atClose()));
}

using ShutdownRelation = Relations;

TEST_F(ShutdownRelation, AMethodThatJoinsIsAShutdownWhateverItsName) {
  addStart();
  Code.addMethod(Relay, "sundown", {clearFlag(), join()});
  const Step *Join =
      model().steps().find(&place(Worker), Effect::Wait, anyStep);
  ASSERT_TRUE(Join);
  EXPECT_TRUE(isShutdown(*Join->Owner));
  EXPECT_FALSE(isShutdown(*task().Work.start().Owner));
}

class ReleasersRelation : public Relations {
protected:
  Verdict answer() { return findReleasers(task()).value_or(Excuse::Harmless); }
};

TEST_F(ReleasersRelation, AFlagThatIsClearedFirstEndsTheLoop) {
  addStart();
  addStop({clearFlag(), join()});
  EXPECT_TRUE(std::holds_alternative<Proof>(answer()));
}

TEST_F(ReleasersRelation, AFlagThatIsClearedAfterTheJoinDoesNot) {
  addStart();
  addStop({join(), clearFlag()});
  const Verdict Answer = answer();
  ASSERT_TRUE(faultIn<Hang>(Answer));
  EXPECT_EQ(faultIn<Hang>(Answer)->Wait, &atJoin());
}

TEST_F(ReleasersRelation, AJoinUnderTheThreadsMutexCannotReturn) {
  addStart({lock(), unlock()});
  addStop({lock(), clearFlag(), join(), unlock()});
  const Verdict Answer = answer();
  ASSERT_TRUE(faultIn<Hang>(Answer));
  EXPECT_EQ(faultIn<Hang>(Answer)->Kind, Hang::HeldMutex);
}

class EscapeRelation : public RelayModel {
protected:
  EscapeRelation() { addStart(); }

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

TEST_F(EscapeRelation, ThereIsNoDoubtAboutPrivateMembersThatStayInside) {
  Code.addMethod(Relay, "stop", {call(Code.declareFunction("flushLogs"))});
  EXPECT_FALSE(about(Worker, Action::Wait));
  EXPECT_FALSE(about(Running, Action::Write));
}

TEST_F(EscapeRelation, WhoeverIsHandedAThreadCanJoinItAndNoMore) {
  handToUnseen(Worker, Thread);
  const std::optional<Doubt> Unsure = about(Worker, Action::Wait);
  ASSERT_TRUE(Unsure);
  EXPECT_EQ(Unsure->Why, Reason::UnseenBody);
  EXPECT_EQ(Unsure->Suspect, "reap");
  EXPECT_FALSE(about(Worker, Action::End));
  EXPECT_FALSE(about(Running, Action::Write));
}

TEST_F(EscapeRelation, ACallThatComesTooLateRaisesNoDoubt) {
  handToUnseen(Running, Running.ValueType);
  EXPECT_TRUE(about(Running, Action::Write));
  EXPECT_FALSE(about(Running, Action::Write,
                     [](const Step &S) { return S.Owner->isBootstrap(); }));
}

TEST_F(EscapeRelation, WhoeverIsHandedTheObjectCanDoWhatItsMethodsOffer) {
  Code.addMethod(Relay, "pause", {clearFlag()});
  handToUnseen(self(), Relay.Self);
  EXPECT_TRUE(about(Running, Action::Write));
  EXPECT_FALSE(about(Worker, Action::Wait));
}

TEST_F(EscapeRelation, AnAccessorHandsOutOnlyWhatItReturns) {
  Callee *Accessor = Code.declareMethod(Relay, "thread");
  Accessor->Result = Code.referenceTo(Thread);
  Code.define(Accessor, {returns(Worker)});
  const std::optional<Doubt> Unsure = about(Worker, Action::Wait);
  ASSERT_TRUE(Unsure);
  EXPECT_EQ(Unsure->Why, Reason::HandedOut);
  EXPECT_FALSE(about(Running, Action::Write));
}

TEST_F(EscapeRelation, AFriendIsSuspectedOfWhatItDoes) {
  Code.addFunction("halt", {Code.referenceTo(Relay.Self)},
                   {assign(memberOf(parameter(0), Running), constant(0))});
  const std::optional<Doubt> Unsure = about(Running, Action::Write);
  ASSERT_TRUE(Unsure);
  EXPECT_EQ(Unsure->Suspect, "halt");
  EXPECT_FALSE(about(Worker, Action::Wait));
}

} // namespace
} // namespace lifecycle::test
