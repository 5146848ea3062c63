// src/interpret: the summaries of small bodies.

#include "interpret/Interpreter.h"
#include "unit/RelayFacts.h"

namespace lifecycle::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// In order, through every nested region.
std::vector<const Event *> eventsIn(const Region &Summary, Activity Wanted) {
  std::vector<const Event *> Found;
  for (const Item &Next : Summary.Items) {
    if (Next.Nested)
      llvm::append_range(Found, eventsIn(*Next.Nested, Wanted));
    else if (Next.What && hasAny(Next.What->Does, Wanted))
      Found.push_back(Next.What);
  }
  return Found;
}

std::vector<std::string> placesIn(const Region &Summary, Activity Wanted) {
  std::vector<std::string> Names;
  for (const Event *Next : eventsIn(Summary, Wanted))
    Names.push_back(Next->Where->representative()->name());
  return Names;
}

std::vector<const Region *> branchesIn(const Region &Summary) {
  if (Summary.Kind == Region::Branch)
    return {&Summary};
  std::vector<const Region *> Found;
  for (const Item &Next : Summary.Items)
    if (Next.Nested)
      llvm::append_range(Found, branchesIn(*Next.Nested));
  return Found;
}

class Summary : public RelayFacts {
protected:
  /// From the second pass, as the first only learns where things point.
  const Region &summarise(llvm::function_ref<const Region *()> Run) {
    Reader.emplace(index(), Analyzed);
    const Region *Last = nullptr;
    for (int Pass = 0; Pass < 2; ++Pass) {
      Reader->beginPass();
      Last = Run();
      Reader->runCallbacks();
    }
    return *Last;
  }
  const Region &ofLastMethod() {
    return summarise([&] { return Reader->runMethod(Relay.Methods.back()); });
  }
  const Region &ofBody(Nodes Body) {
    Code.addMethod(Relay, "stop", std::move(Body));
    return ofLastMethod();
  }

  std::optional<Interpreter> Reader;
};

TEST_F(Summary, HoldsWritesAndLibraryEffectsInOrder) {
  const Region &Stop = ofBody({clearFlag(), join(), closeDb()});
  EXPECT_THAT(placesIn(Stop, EventKind::Write | Effect::Wait | Effect::Close),
              ElementsAre("running_", "worker_", "db_"));
  EXPECT_THAT(eventsIn(Stop, EventKind::Write).at(0)->Numbers, ElementsAre(0));
}

TEST_F(Summary, AStartMovesToItsMemberAndCarriesItsBody) {
  addStart({useDb()});
  const Region &Start = ofLastMethod();
  ASSERT_THAT(placesIn(Start, Effect::Start), ElementsAre("worker_"));
  const Event &Thread = *eventsIn(Start, Effect::Start)[0];
  EXPECT_EQ(Thread.Resource->Kind, ResourceKind::Thread);
  ASSERT_TRUE(Thread.Body);
  EXPECT_THAT(placesIn(*Thread.Body, EventKind::Use), ElementsAre("db_"));
  EXPECT_THAT(placesIn(Start, EventKind::Use),
              testing::Not(testing::Contains("db_")));
}

TEST_F(Summary, OneHelperActsOnEachObjectThatItIsCalledOn) {
  Class &Joiner = Code.addClass("Joiner");
  const Callee *Reap = Code.addMethod(
      Joiner, "reap",
      {Code.libraryCallOn(Code.addField(Joiner, "thread_", Thread), "join")});
  const Node A = Code.addField(Relay, "a_", Joiner.Self);
  const Node B = Code.addField(Relay, "b_", Joiner.Self);
  EXPECT_THAT(
      placesIn(ofBody({callOn(B, Reap), callOn(A, Reap)}), Effect::Wait),
      ElementsAre("b_.thread_", "a_.thread_"));
}

TEST_F(Summary, TheArmsOfATestExcludeEachOther) {
  const auto Arms =
      branchesIn(ofBody({ifElse(Running, {join()}, {closeDb()})}));
  ASSERT_EQ(Arms.size(), 2U);
  EXPECT_NE(Arms[0]->Choice, nullptr);
  EXPECT_EQ(Arms[0]->Choice, Arms[1]->Choice);
  EXPECT_THAT(placesIn(*Arms[0], Effect::Wait | Effect::Close),
              ElementsAre("worker_"));
  EXPECT_THAT(placesIn(*Arms[1], Effect::Wait | Effect::Close),
              ElementsAre("db_"));
}

TEST_F(Summary, WhatAnUnseenFunctionIsGivenEscapes) {
  const Callee *Reap = Code.declareFunction("reap", {Code.referenceTo(Thread)});
  const Region &Stop = ofBody({call(Reap, {Worker})});
  ASSERT_THAT(placesIn(Stop, EventKind::Escape), ElementsAre("worker_"));
  EXPECT_EQ(eventsIn(Stop, EventKind::Escape)[0]->Why, Reason::UnseenBody);
}

TEST_F(Summary, WhatAVisibleFunctionIgnoresDoesNot) {
  const Callee *Log = Code.addFunction("log", {Code.referenceTo(Thread)}, {});
  EXPECT_THAT(placesIn(ofBody({call(Log, {Worker})}), EventKind::Escape),
              IsEmpty());
}

TEST_F(Summary, MembersDieInReverseAfterTheDestructorsBody) {
  const Type *Joining = Code.libraryType("std::jthread");
  // A member that no code names has no access path, and no end.
  for (const char *Name : {"first_", "second_"})
    Code.addMethod(Relay, std::string("cancel_") + Name,
                   {Code.libraryCallOn(Code.addField(Relay, Name, Joining),
                                       "request_stop")});
  Code.addMethod(Relay, "~Relay", {join()});
  const Region &End = summarise([&] {
    Reader->runMethod(Relay.Methods[0]);
    Reader->runMethod(Relay.Methods[1]);
    return Reader->runDestructor();
  });
  ASSERT_THAT(placesIn(End, Effect::Wait),
              ElementsAre("worker_", "second_", "first_"));
  EXPECT_FALSE(eventsIn(End, Effect::Wait)[0]->ByDestructor);
  EXPECT_TRUE(eventsIn(End, Effect::Wait)[1]->ByDestructor);
}

} // namespace
} // namespace lifecycle::test
