// src/program: linking, and what is worked out once for the whole program.

#include "unit/RelayFacts.h"

namespace lifecycle::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

class Linking : public testing::Test {
protected:
  /// Adds a unit that defines `flush` in \p File, and returns its symbol.
  Symbol defineFlushIn(StringRef File) {
    FactBuilder Code(File);
    const Symbol Flush = Code.addFunction("flush", {}, {})->Target;
    Units.push_back(Code.finish());
    return Flush;
  }

  std::vector<std::unique_ptr<Unit>> Units;
};

StringRef fileOf(const Function *F) { return F ? F->At.File : "nowhere"; }

TEST_F(Linking, FindsABodyInAnotherUnit) {
  defineFlushIn("/p/log.cpp");
  FactBuilder Caller("/p/main.cpp");
  const Program Linked(std::move(Units));
  EXPECT_EQ(fileOf(Linked.function(Caller.declareFunction("flush")->Target,
                                   "/p/main.cpp")),
            "/p/log.cpp");
  EXPECT_FALSE(
      Linked.function(Caller.declareFunction("sync")->Target, "/p/main.cpp"));
}

TEST_F(Linking, KeepsOneCopyOfADefinitionInAHeader) {
  defineFlushIn("/p/log.h");
  defineFlushIn("/p/log.h");
  EXPECT_EQ(Program(std::move(Units)).functions().size(), 1U);
}

TEST_F(Linking, ChoosesTheNearestNamesakeAndNoneInATie) {
  defineFlushIn("/p/client/log.cpp");
  const Symbol Flush{defineFlushIn("/p/server/log.cpp").Id, "/p/log.h"};
  const Program Linked(std::move(Units));
  EXPECT_EQ(fileOf(Linked.function(Flush, "/p/server/main.cpp")),
            "/p/server/log.cpp");
  EXPECT_EQ(fileOf(Linked.function(Flush, "/p/tool/main.cpp")), "nowhere");
}

TEST_F(Linking, AStaticFunctionIsNotAnotherFilesNamesake) {
  const Symbol Flush{defineFlushIn("/p/log.cpp").Id, "/p/main.cpp",
                     /*Internal=*/true};
  EXPECT_FALSE(Program(std::move(Units)).function(Flush, "/p/main.cpp"));
}

constexpr MemberName RelaysWorker{"Relay", "worker_"};
constexpr MemberName RelaysFlag{"Relay", "running_"};

class MemberUses : public RelayFacts {
protected:
  std::vector<std::string> whoDoes(AccessKind Wanted, MemberName Member) {
    std::vector<std::string> Names;
    for (const MemberUse &Use : index().members().usesOf(Member, Wanted))
      Names.push_back(Use.By->Name.str());
    return Names;
  }
};

TEST_F(MemberUses, AreToldApartByWhatTheyDo) {
  Code.addMethod(Relay, "ask", {clearFlag()});
  Code.addMethod(Relay, "reap", {join()});
  Code.addMethod(Relay, "peek", {ifElse(Running, {})});
  EXPECT_THAT(whoDoes(AccessKind::Wait, RelaysWorker), ElementsAre("reap"));
  EXPECT_THAT(whoDoes(AccessKind::End, RelaysWorker), IsEmpty());
  EXPECT_THAT(whoDoes(waysTo(Action::Write), RelaysFlag), ElementsAre("ask"));
}

TEST_F(MemberUses, ANamesakeInAnotherClassIsAnotherMember) {
  Class &Other = Code.addClass("Other");
  Code.addMethod(
      Other, "reap",
      {Code.libraryCallOn(Code.addField(Other, "worker_", Thread), "join")});
  EXPECT_THAT(whoDoes(AccessKind::Wait, RelaysWorker), IsEmpty());
  EXPECT_THAT(whoDoes(AccessKind::Wait, {"Other", "worker_"}),
              ElementsAre("reap"));
}

TEST_F(MemberUses, AnArgumentMeetsTheFateOfItsParameter) {
  const TypeList ByReference = {Code.referenceTo(Thread)};
  Node Given = parameter(0);
  Given.ValueType = Thread;
  const Callee *Joins = Code.addFunction("joins", ByReference,
                                         {Code.libraryCallOn(Given, "join")});
  const Callee *Ignores = Code.addFunction("ignores", ByReference, {});
  const Callee *Unseen = Code.declareFunction("unseen", ByReference);
  Code.addMethod(Relay, "a", {call(Joins, {Worker})});
  Code.addMethod(Relay, "b", {call(Ignores, {Worker})});
  Code.addMethod(Relay, "c", {call(Unseen, {Worker})});
  EXPECT_THAT(whoDoes(AccessKind::Wait, RelaysWorker), ElementsAre("a"));
  EXPECT_THAT(whoDoes(waysTo(Action::Wait), RelaysWorker),
              UnorderedElementsAre("a", "c"));
}

class ModRef : public RelayFacts {
protected:
  bool mayJoin(const Callee *F) {
    return index().modRef().mayAccess(F->Target.Id, RelaysWorker,
                                      AccessKind::Wait);
  }
};

TEST_F(ModRef, SpreadsToCallersThroughARecursion) {
  const Callee *Ping = Code.declareMethod(Relay, "ping");
  const Callee *Pong =
      Code.addMethod(Relay, "pong", {callOn(self(), Ping), join()});
  Code.define(Ping, {callOn(self(), Pong)});
  const Callee *Ask = Code.addMethod(Relay, "ask", {clearFlag()});
  EXPECT_TRUE(mayJoin(Ping));
  EXPECT_TRUE(index().modRef().mayAct(Ping->Target.Id));
  EXPECT_FALSE(mayJoin(Ask));
  EXPECT_FALSE(index().modRef().mayAct(Ask->Target.Id));
}

TEST_F(ModRef, OfAVirtualMethodHoldsItsOverriders) {
  Callee *Hook = Code.declareMethod(Code.addClass("Task"), "hook");
  Hook->IsVirtual = Hook->IsPure = true;
  Code.addMethod(Relay, "hook", {join()});
  Relay.Methods.back().Overrides = {Hook->Target.Id};
  EXPECT_TRUE(mayJoin(Hook));
}

TEST_F(ModRef, AMethodWithoutABodyMayTouchOnlyItsOwnClass) {
  const Callee *Own = Code.declareMethod(Relay, "tidy");
  const Callee *Foreign = Code.declareMethod(Code.addClass("Other"), "tidy");
  Callee *Constant = Code.declareMethod(Relay, "peek");
  Constant->IsConst = true;
  EXPECT_TRUE(mayJoin(Own));
  EXPECT_FALSE(mayJoin(Foreign));
  EXPECT_FALSE(mayJoin(Constant));
}

TEST_F(ModRef, TellsUnseenCodeFromALibrarys) {
  const Callee *Far =
      Code.addFunction("far", {}, {call(Code.declareFunction("unseen"))});
  const Callee *Near =
      Code.addFunction("near", {}, {Code.libraryCall("puts", {})});
  EXPECT_TRUE(index().modRef().mayCallUnseen(Far->Target.Id));
  EXPECT_FALSE(index().modRef().mayCallUnseen(Near->Target.Id));
}

/// A class with a vector of callbacks, and a method that adds one.
class Registry : public RelayFacts {
protected:
  Registry() {
    Code.define(Add, {Code.libraryCallOn(List, "push_back", {parameter(0)})});
  }

  Node callOne() { return invoke(Code.libraryCallOn(List, "front")); }
  Node eraseOne() { return Code.libraryCallOn(List, "erase"); }
  const Callee *addRemove() {
    const Callee *Remove = Code.declareMethod(Bus, "remove", {Callback});
    Code.define(Remove, {eraseOne()});
    return Remove;
  }
  Registries::Change changeBy(const Callee *Method) {
    return index().registries().changeBy(
        *index().Facts.function(Method->Target, ""));
  }

  Class &Bus = Code.addClass("Bus");
  const Type *const Callback = Code.libraryType("std::function");
  const Node List = Code.addField(Bus, "listeners_",
                                  Code.libraryType("std::vector", {Callback}));
  const Callee *const Add = Code.declareMethod(Bus, "add", {Callback});
};

TEST_F(Registry, IsAListThatIsCalledAndGivesOneBack) {
  Code.addMethod(Bus, "publish", {callOne()});
  const Callee *Remove = addRemove();
  EXPECT_EQ(changeBy(Add).Registry, &Bus.Fields.front());
  EXPECT_TRUE(changeBy(Add).Adds);
  EXPECT_EQ(changeBy(Remove).Registry, &Bus.Fields.front());
  EXPECT_FALSE(changeBy(Remove).Adds);
}

TEST_F(Registry, AQueueIsNone) {
  Code.addMethod(Bus, "runNext", {callOne(), eraseOne()});
  addRemove();
  EXPECT_FALSE(changeBy(Add).Registry);
}

TEST_F(Registry, ATableThatOnlyGrowsIsNone) {
  Code.addMethod(Bus, "publish", {callOne()});
  EXPECT_FALSE(changeBy(Add).Registry);
}

} // namespace
} // namespace lifecycle::test
