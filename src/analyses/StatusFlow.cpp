#include "analyses/StatusFlow.h"
#include "llvm/Support/SaveAndRestore.h"

namespace lifecycle {

/// Past each of these bounds, paths are given up.
constexpr size_t MostStates = 32;
constexpr size_t MostItems = 100'000;
constexpr unsigned MostLoopPasses = 3;
/// How many calls deep a throw counts, in code that does not matter otherwise.
constexpr unsigned DeepestThrow = 2;

void StatusFlow::Flow::add(PathState State) {
  if (Normal.size() < MostStates && !llvm::is_contained(Normal, State))
    Normal.push_back(std::move(State));
}

void StatusFlow::Flow::add(Flow Other) {
  for (PathState &State : Other.Normal)
    add(std::move(State));
  for (Jump &Next : Other.Jumps)
    if (Jumps.size() < MostStates)
      Jumps.push_back(std::move(Next));
}

PathStates StatusFlow::Flow::take(Control::Form Kind, uintptr_t Label) {
  Flow Taken;
  llvm::erase_if(Jumps, [&](const Jump &Next) {
    const bool Matches = Next.Kind == Kind && Next.Label == Label;
    if (Matches)
      Taken.add(Next.State);
    return Matches;
  });
  return std::move(Taken.Normal);
}

StatusFlow::Outcome StatusFlow::follow(const Trace &Method, Stage As,
                                       PathStates From) {
  Tests.Following = As;
  Here = {};
  if (Method.Kind == Trace::Method || Method.Kind == Trace::Destructor)
    for (PathState &State : From)
      State.add({Hop::Enters, Method.At, Method.Name});
  Flow Result = run(*Method.Root, std::move(From));
  abandonPaths(0);
  return {std::move(Result.Normal), Result.take(Control::Throw)};
}

void StatusFlow::giveUp(Location At, Flow &Now) {
  for (PathState &State : std::exchange(Now.Normal, {}))
    Tests.GivenUp.push_back({std::move(State), At});
}

void StatusFlow::abandonPaths(size_t Since) {
  if (!GivenUpAt && Since < Tests.GivenUp.size())
    GivenUpAt = Tests.GivenUp[Since].At;
  Tests.GivenUp.resize(Since);
}

/// Whether the resource's start, or else its end, is still to come.
bool StatusFlow::isOnItsWay(const PathState &State) const {
  if (State.Is == Status::Running)
    return Tests.Following != Stage::Work;
  return Tests.Following == Stage::Start && State.Is == Status::Idle &&
         !State.HasFailedStart && !State.HasPassedStart;
}

PathStates StatusFlow::resume(size_t Since,
                              llvm::function_ref<Bypass()> Passed) {
  if (Since == Tests.GivenUp.size())
    return {};
  const Bypass Code = Passed();
  if (Code.IsBarred) {
    abandonPaths(Since);
    return {};
  }
  Flow Resumed;
  const auto Resumes = [&](PathTests::LostPath &Lost) {
    if ((Code.Jumps || Code.Unwinds) && !isOnItsWay(Lost.State))
      return false;
    for (const void *Guard : Code.Changed)
      Lost.State.Variables[Guard] = {};
    if (Code.Sleeps)
      Tests.forgetSharedGuards(Lost.State);
    Resumed.add(Lost.State);
    return true;
  };
  auto &Paths = Tests.GivenUp;
  Paths.erase(std::remove_if(Paths.begin() + Since, Paths.end(), Resumes),
              Paths.end());
  return std::move(Resumed.Normal);
}

StatusFlow::Flow StatusFlow::run(const Region &Code, PathStates In) {
  Flow Now{std::move(In), {}};
  // For each try block that is open: the jumps that pass it by, and what its
  // handlers come to.
  std::vector<Flow> Tries;
  for (llvm::ArrayRef<Item> Rest = Code.Items; !Rest.empty();
       Rest = Rest.drop_front()) {
    const Item &Next = Rest.front();
    if (++Spent > MostItems) {
      const size_t Lost = Tests.GivenUp.size();
      giveUp(Next.At, Now);
      abandonPaths(Lost);
    }
    if (Next.Flow && Next.Flow->Kind == Control::Try) {
      Tries.push_back({{}, std::exchange(Now.Jumps, {})});
    } else if (Next.Flow && Next.Flow->Kind == Control::EndTry) {
      Now.add(std::move(Tries.back()));
      Tries.pop_back();
    } else if (Next.Nested && Next.Nested->Catches) {
      Tries.back().add(run(*Next.Nested, Now.take(Control::Throw)));
    } else if (Next.Flow && Next.Flow->Kind == Control::Goto &&
               Next.Flow->Worth) {
      shortCircuit(Rest, Now);
    } else {
      step(Next, Now);
      if (Next.CleansUp != 0 && !Now.Jumps.empty())
        cleanUp(Next, Now);
    }
  }
  return Now;
}

void StatusFlow::cleanUp(const Item &Next, Flow &Now) {
  for (Jump &Leaving : std::exchange(Now.Jumps, {})) {
    Flow Own{{std::move(Leaving.State)}, {}};
    if (Leaving.Declared >= Next.CleansUp)
      step(Next, Own);
    for (PathState &State : Own.Normal)
      Now.Jumps.push_back(
          {std::move(State), Leaving.Kind, Leaving.Label, Leaving.Declared});
  }
}

void StatusFlow::step(const Item &Next, Flow &Now) {
  if (Next.Flow)
    return control(Next, Now);
  if (Now.Normal.empty())
    return;
  if (Next.What) {
    for (PathState &State : std::exchange(Now.Normal, {}))
      if (apply(*Next.What, State))
        Now.Normal.push_back(std::move(State));
    return;
  }
  const Region &Nested = *Next.Nested;
  switch (Nested.Kind) {
  case Region::Call:
    return call(Next, Now);
  case Region::Loop:
    return loop(Nested, Now);
  case Region::Member:
  case Region::Teardown:
    return Now.add(run(Nested, std::exchange(Now.Normal, {})));
  case Region::Branch:
    // Which of several targets a call has is not followed.
    if (!Nested.IsSide && Relevant.matters(Nested)) {
      const size_t Lost = Tests.GivenUp.size();
      giveUp(Next.At, Now);
      Now.Normal = resume(Lost, [&] { return Around.of(Nested); });
    }
    return;
  case Region::Nested:
  case Region::Posted:
  case Region::Handed:
    if (Relevant.actsOnHandle(Nested))
      giveUp(Next.At, Now);
    return;
  }
}

/// A throw that nothing in \p Code catches.
static Location findThrow(const Region &Code, unsigned Depth) {
  unsigned Tries = 0;
  for (const Item &Next : Code.Items) {
    const Control::Form Kind = Next.Flow ? Next.Flow->Kind : Control::Bind;
    Tries += Kind == Control::Try;
    Tries -= Kind == Control::EndTry;
    if (Tries == 0 && Kind == Control::Throw)
      return Next.At;
    const Region *Inner = Tries == 0 ? Next.Nested : nullptr;
    if (!Inner || (Inner->Kind == Region::Call
                       ? Depth == 0
                       : !Inner->IsSide && Inner->Kind != Region::Loop))
      continue;
    if (const Location Found =
            findThrow(*Inner, Depth - (Inner->Kind == Region::Call)))
      return Found;
  }
  return {};
}

void StatusFlow::call(const Item &Next, Flow &Now) {
  const Region &Callee = *Next.Nested;
  const bool CountsThrows = Tests.Following == Stage::Start && Here.Function &&
                            Relevant.actsOnHandle(*Here.Function);
  if (!Relevant.matters(Callee)) {
    const bool Throws = CountsThrows && findThrow(Callee, DeepestThrow - 1);
    for (PathState State : Throws ? Now.Normal : PathStates()) {
      if (State.Is != Status::Running)
        continue;
      State.add({Hop::Throws, Next.At,
                 Here.Function->Called ? Here.Function->Called->Name : ""},
                true);
      Now.Jumps.push_back({std::move(State), Control::Throw, 0, Next.Declared});
    }
    if (Relevant.neverReturns(Callee))
      Now.Normal.clear();
    return;
  }
  if (!Running.insert(&Callee).second)
    return giveUp(Next.At, Now);

  Setting Inside{&Callee, Here.Site,
                 Here.Loop && Here.Loop->Counted ? Here.Loop : nullptr};
  const bool IsOwn = !Here.Function || !Callee.Receiver ||
                     Callee.Receiver->representative() == Model.self();
  Inside.Site = Here.Site || IsOwn ? Here.Site : Next.At;
  const llvm::SaveAndRestore<Setting> Outside(Here, Inside);
  const size_t Lost = Tests.GivenUp.size();
  Flow Result = run(Callee, std::exchange(Now.Normal, {}));
  Running.erase(&Callee);
  if (!Relevant.neverReturns(Callee))
    llvm::append_range(Result.Normal,
                       resume(Lost, [&] { return Around.of(Callee); }));

  llvm::append_range(Result.Normal, Result.take(Control::Return));
  for (PathState &State : Result.Normal) {
    for (size_t I = 0; Callee.Called && I < Callee.Called->Locals.size(); ++I)
      State.Variables.erase(&Callee.Called->Locals[I]);
    Now.add(std::move(State));
  }
  for (PathState &State : Result.take(Control::Throw))
    Now.Jumps.push_back({std::move(State), Control::Throw, 0, Next.Declared});
}

void StatusFlow::loop(const Region &Body, Flow &Now) {
  if (!Relevant.matters(Body) && !Relevant.hasExit(Body) &&
      !findThrow(Body, DeepestThrow))
    return;
  const llvm::SaveAndRestore<Setting> Outside(Here);
  Here.Loop = &Body;
  const size_t Lost = Tests.GivenUp.size();
  PathStates Entering = std::exchange(Now.Normal, {});
  for (Here.Pass = 0; Here.Pass < MostLoopPasses && !Entering.empty();
       ++Here.Pass) {
    Flow Pass = run(Body, std::move(Entering));
    llvm::append_range(Pass.Normal, Pass.take(Control::Continue));
    Entering = std::exchange(Pass.Normal, Pass.take(Control::Break));
    for (Jump &Leaving : Pass.Jumps)
      Leaving.State.IsPartial |= Here.Pass != 0 &&
                                 Tests.Following == Stage::Start &&
                                 Relevant.actsOnHandle(Body);
    Now.add(std::move(Pass));
  }
  Now.add({resume(Lost, [&] { return Around.of(Body); }), {}});
}

/// A loop whose test is not settled is taken to run once if it acts on the
/// handle, and twice if it starts one thing after another.
void StatusFlow::testLoop(const Item &Next, Flow &Now) {
  const Region &Body = *Here.Loop;
  if (Body.RunsOnceAtLeast && Here.Pass == 0)
    return;
  const bool Acts = Relevant.actsOnHandle(Body);
  const bool StartsMany = Acts && Tests.Following == Stage::Start &&
                          !Model.Judged.isSequence() && !Body.Counted &&
                          isOneOfMany(*R.Handle);
  const PathTest Where{Next.At, Acts, /*OfLoop=*/true};
  for (const PathState &State : std::exchange(Now.Normal, {})) {
    PathStates Stay = Tests.assume(*Next.Flow->Worth, true, State, Where);
    PathStates Leave = Tests.assume(*Next.Flow->Worth, false, State, Where);
    if (!Stay.empty() && !Leave.empty()) {
      if (Here.Pass == 0 && Acts)
        Leave.clear();
      if (Here.Pass > (StartsMany ? 1 : 0))
        Stay.clear();
    }
    for (PathState &Staying : Stay)
      Now.add(std::move(Staying));
    for (PathState &Leaving : Leave)
      Now.Jumps.push_back(
          {std::move(Leaving), Control::Break, 0, Next.Declared});
  }
}

/// Whether a path that is on its way has to take this side of \p Fork.
bool StatusFlow::isExpected(const Control &Fork, bool Truth,
                            const PathState &State) {
  const Region &Side = *Fork.Sides[Truth ? 0 : 1];
  const Region &Other = *Fork.Sides[Truth ? 1 : 0];
  if (!isOnItsWay(State))
    return false;
  // What a start does to a handle that it has opened may be a rollback.
  const auto IsGoal = [&](const Region &Code) {
    return State.Is == Status::Idle ? Relevant.starts(Code)
                                    : Tests.Following == Stage::Shutdown &&
                                          Relevant.actsOnHandle(Code);
  };
  return !IsGoal(Other) && (IsGoal(Side) || (Other.Leaves && !Side.Leaves));
}

/// The rest of a && or a || may be passed over, as a call may.
void StatusFlow::shortCircuit(llvm::ArrayRef<Item> Rest, Flow &Now) {
  const uintptr_t End = Rest.front().Flow->Name;
  const auto UpToEnd = [&] {
    const auto *Label = llvm::find_if(Rest, [&](const Item &Next) {
      return Next.Flow && Next.Flow->Kind == Control::Label &&
             Next.Flow->Name == End;
    });
    Bypass Found = Around.of(Rest.take_front(Label - Rest.begin() + 1));
    // The tests of a switch lead to many labels.
    Found.IsBarred |= Found.Jumps;
    return Found;
  };
  const size_t Lost = Tests.GivenUp.size();
  jump(Rest.front(), Now);
  for (PathState &State : resume(Lost, UpToEnd))
    Now.Jumps.push_back(
        {std::move(State), Control::Goto, End, Rest.front().Declared});
}

void StatusFlow::branch(const Item &Next, Flow &Now) {
  const auto &Sides = Next.Flow->Sides;
  const auto Acts = [&](const Region *Side) {
    return Relevant.actsOnHandle(*Side);
  };
  const auto Counts = [&](const Region *Side) {
    return Relevant.matters(*Side) || Relevant.hasExit(*Side);
  };
  if (llvm::none_of(Sides, Counts))
    return;
  PathTest Where{Next.At, llvm::any_of(Sides, Acts)};
  const size_t Lost = Tests.GivenUp.size();
  const PathStates Before = std::exchange(Now.Normal, {});
  for (const bool Truth : {true, false}) {
    const Region *Other = Sides[Truth ? 1 : 0];
    Flow Entering;
    for (const PathState &State : Before) {
      Where.IsExpected = isExpected(*Next.Flow, Truth, State);
      for (PathState &Taken :
           Tests.assume(*Next.Flow->Worth, Truth, State, Where)) {
        const bool Skips = Acts(Other) && !Acts(Sides[Truth ? 0 : 1]) &&
                           Taken.Is == Status::Running;
        Taken.HasPassedStart |= State.Is == Status::Idle && Here.Function &&
                                Relevant.starts(*Here.Function) &&
                                isExpected(*Next.Flow, !Truth, State);
        if (Where.Decides || Relevant.hasExit(*Sides[Truth ? 0 : 1]))
          Taken.add({Truth ? Hop::Holds : Hop::Fails, Next.At, functionName()},
                    Skips);
        Entering.add(std::move(Taken));
      }
    }
    Now.add(run(*Sides[Truth ? 0 : 1], std::move(Entering.Normal)));
  }
  const auto BothSides = [&] {
    Bypass Found = Around.of(*Sides[0]);
    Found.add(Around.of(*Sides[1]));
    return Found;
  };
  // Past a side that leaves, the expected one has been followed exactly.
  if (!Sides[0]->Leaves && !Sides[1]->Leaves)
    Now.add({resume(Lost, BothSides), {}});
}

StringRef StatusFlow::functionName() const {
  return Here.Function && Here.Function->Called ? Here.Function->Called->Name
                                                : "";
}

void StatusFlow::jump(const Item &Next, Flow &Now) {
  const Control &To = *Next.Flow;
  const bool Skips =
      Next.Guard && Here.Function && Relevant.actsOnHandle(*Here.Function);
  for (PathState &State : std::exchange(Now.Normal, {})) {
    PathStates Leaving{State};
    if (To.Worth) {
      Leaving = Tests.assume(*To.Worth, true, State, {Next.At});
      for (PathState &Staying :
           Tests.assume(*To.Worth, false, State, {Next.At}))
        Now.add(std::move(Staying));
    }
    for (PathState &Left : Leaving) {
      if (Skips && !To.Worth && To.Kind != Control::Break &&
          To.Kind != Control::Continue)
        Left.add({To.Kind == Control::Return  ? Hop::Returns
                  : To.Kind == Control::Throw ? Hop::Throws
                                              : Hop::Jumps,
                  Next.At, functionName()},
                 Left.Is == Status::Running);
      Now.Jumps.push_back({std::move(Left), To.Kind,
                           To.Kind == Control::Goto ? To.Name : 0,
                           Next.Declared});
    }
  }
}

void StatusFlow::control(const Item &Next, Flow &Now) {
  const Control &Does = *Next.Flow;
  if (Does.Kind == Control::Label)
    return Now.add(
        {Does.Name != 0 ? Now.take(Control::Goto, Does.Name) : PathStates(),
         {}});
  if (Now.Normal.empty())
    return;
  switch (Does.Kind) {
  case Control::Bind:
    if (Relevant.isGuard(Does.Target->variable()))
      for (PathState &State : std::exchange(Now.Normal, {}))
        Now.add({Tests.bind(Does.Target->variable(), *Does.Worth,
                            std::move(State), Next.At),
                 {}});
    return;
  case Control::If:
    return branch(Next, Now);
  case Control::While:
    return testLoop(Next, Now);
  case Control::Halt:
    return Now.Normal.clear();
  default:
    return jump(Next, Now);
  }
}

} // namespace lifecycle
