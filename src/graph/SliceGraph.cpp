#include "graph/SliceGraph.h"
#include "graph/BlockBuilder.h"
#include "llvm/Support/SaveAndRestore.h"

namespace lifecycle {

/// Past this many nodes, no call is inlined.
constexpr size_t MostNodes = 20'000;
/// How many calls deep to look for a throw in code that is otherwise
/// irrelevant. A call of a helper (see isHelperOf) does not add to the depth.
constexpr unsigned DeepestThrow = 2;

/// Whether \p Called is defined in the same file as \p Caller, and belongs to
/// the same class.
static bool isHelperOf(const Function *Caller, const Function *Called) {
  return Caller && Called && Caller->Owner == Called->Owner &&
         Caller->At.File == Called->At.File;
}

namespace {

/// Looks for a throw that nothing catches, other than one that reports an
/// invalid handle.
class ThrowFinder {
public:
  explicit ThrowFinder(const AccessPath *Handle) : Handle(Handle) {}

  /// \p Code lies in \p Caller, or is a call that it makes.
  bool isIn(const Region &Code, const Function *Caller,
            unsigned Depth = DeepestThrow);

private:
  bool testsHandle(const Term &Test) const;

  const AccessPath *Handle;
  llvm::DenseSet<std::pair<const Region *, unsigned>> Searched;
};

} // namespace

bool ThrowFinder::testsHandle(const Term &Test) const {
  if (Test.Kind == Term::Variable)
    return Test.variable() == Handle;
  return (Test.Kind == Term::Not || Test.Kind == Term::Compare) &&
         llvm::any_of(Test.Parts,
                      [&](const Term *Part) { return testsHandle(*Part); });
}

bool ThrowFinder::isIn(const Region &Code, const Function *Caller,
                       unsigned Depth) {
  if (Code.Kind == Region::Call) {
    if (!isHelperOf(Caller, Code.Called) && Depth-- == 0)
      return false;
    Caller = Code.Called;
  } else if (!Code.IsSide && Code.Kind != Region::Loop) {
    return false;
  }
  if (!Searched.insert({&Code, Depth}).second)
    return false;
  unsigned Tries = 0;
  for (const Item &Next : Code.Items) {
    const Control::Form Kind = Next.Flow ? Next.Flow->Kind : Control::Bind;
    if (Kind == Control::If && testsHandle(*Next.Flow->Computed))
      for (const Region *Side : Next.Flow->Sides)
        Searched.insert({Side, Depth});
    Tries += Kind == Control::Try;
    Tries -= Kind == Control::EndTry;
    if (Tries == 0 && (Kind == Control::Throw ||
                       (Next.Nested && isIn(*Next.Nested, Caller, Depth))))
      return true;
  }
  return false;
}

namespace {

class SliceBlocks final : BlockBuilder {
public:
  SliceBlocks(SliceGraph &Graph, const AccessPath *Self, Slice &Relevant)
      : BlockBuilder(/*LibrariesThrow=*/false), Graph(Graph), Self(Self),
        Relevant(Relevant) {}

  void run(const Region &Root);

private:
  void addItem(const Item &Next, LayoutCursor &At) override;
  void addControl(llvm::ArrayRef<Item> Rest) override;
  void addAlternatives(const Item *Fork, llvm::ArrayRef<Item> Arms,
                       LayoutCursor &At) override;
  void addTargets(llvm::ArrayRef<Item> Arms);
  bool mayThrow(const Region &Code);
  void addCall(const Item &Call);
  void addLoop(const Region &Body);
  void endIteration(const Item *Continue);
  void addConditionalJump(const Item &Test, SliceNode::Form Kind, bool JumpsIf);
  void addLabel(const Item &Label);
  void add(SliceNode::Form Kind, const Item *What, bool Truth = true);
  void endCode(size_t Begin, CodeEffects Effects);

  SliceGraph &Graph;
  const AccessPath *const Self;
  Slice &Relevant;
  /// The context that is copied into each new node.
  SliceNode Here;
  unsigned LastPass = 0;
  /// The first node and the first item of each unfinished && or ||, keyed by
  /// its label.
  llvm::DenseMap<const Item *, std::pair<size_t, const Item *>> ShortCircuits;
};

} // namespace

void SliceBlocks::add(SliceNode::Form Kind, const Item *What, bool Truth) {
  if (Current.empty())
    return;
  addNode(Graph.Nodes.size());
  SliceNode &New = Graph.Nodes.emplace_back(Here);
  New.Kind = Kind;
  New.What = What;
  New.Truth = Truth;
  New.IsInTry = isInTry();
}

void SliceBlocks::endCode(size_t Begin, CodeEffects Effects) {
  if (Current.empty() || Effects.AccessesHandle)
    return;
  add(SliceNode::EndOfCode, nullptr);
  Graph.Nodes.back().Begin = Begin;
  Graph.Nodes.back().Effects = &Graph.Effects.emplace_back(std::move(Effects));
}

/// Whether \p Code may throw out of a function that acts on the handle.
bool SliceBlocks::mayThrow(const Region &Code) {
  return Here.Function && Relevant.actsOnHandle(*Here.Function) &&
         ThrowFinder(Relevant.handle()).isIn(Code, Here.Function->Called);
}

void SliceBlocks::addCall(const Item &Call) {
  const Region &Callee = *Call.Nested;
  if (!Relevant.matters(Callee)) {
    if (mayThrow(Callee)) {
      const Sources Before = branchOn(nullptr);
      add(SliceNode::CallThrows, &Call);
      addJump(Control::Throw, Call);
      continueFrom(Before);
    }
    if (Relevant.neverReturns(Callee))
      continueFrom({});
    return;
  }
  const size_t Begin = Graph.Nodes.size();
  if (Running.contains(&Callee) || Begin > MostNodes) {
    add(SliceNode::Unknown, &Call);
    return endCode(Begin, Relevant.effectsOf(Callee));
  }
  const bool IsOwn = !Here.Function || !Callee.Receiver ||
                     Callee.Receiver->representative() == Self;
  const llvm::SaveAndRestore<SliceNode> Outside(Here);
  Here.Function = &Callee;
  Here.Site = Here.Site || IsOwn ? Here.Site : Call.At;
  Here.Loop = Here.Loop && Here.Loop->Counted ? Here.Loop : nullptr;
  addBody(Call, nullptr);
  endCode(Begin, Relevant.effectsOf(Callee));
  add(SliceNode::EndOfCall, &Call);
}

void SliceBlocks::endIteration(const Item *Continue) {
  if (Here.Loop && Here.Pass == 0 && Relevant.starts(*Here.Loop))
    add(SliceNode::EndOfIteration, Continue);
}

/// Unrolls a loop. A second iteration shows the effect of reusing a handle.
void SliceBlocks::addLoop(const Region &Body) {
  if (!Relevant.matters(Body) && !Relevant.hasExit(Body) &&
      !repeatsUntilLeft(Body) && !mayThrow(Body))
    return;
  const bool Acts = Relevant.actsOnHandle(Body);
  const size_t Begin = Graph.Nodes.size();
  const llvm::SaveAndRestore<SliceNode> Outside(Here);
  const llvm::SaveAndRestore<unsigned> Passes(
      LastPass, Acts && !Body.Counted && Begin <= MostNodes ? 2 : 1);
  Here.Loop = &Body;
  Sources Exits;
  for (Here.Pass = 0; Here.Pass <= LastPass; ++Here.Pass) {
    std::vector<PendingJump> Earlier = std::exchange(Jumps, {});
    addRegion(Body, nullptr);
    endIteration(nullptr);
    mergeIn(takeJumps(Control::Continue));
    llvm::append_range(Exits, takeJumps(Control::Break));
    const Sources NextPass = branchOn(nullptr);
    for (PendingJump &Leaving : Jumps) {
      continueFrom(Leaving.From);
      if (Acts && Here.Pass != 0)
        add(SliceNode::LeavesLoop, nullptr);
      Leaving.From = branchOn(nullptr);
    }
    llvm::append_range(Jumps, Earlier);
    continueFrom(NextPass);
  }
  continueFrom(Exits);
  endCode(Begin, Relevant.effectsOf(Body));
}

void SliceBlocks::addItem(const Item &Next, LayoutCursor &) {
  if (Next.What) {
    if (Next.What->Does != EventKind::Read && Next.What->Does != EventKind::Use)
      add(SliceNode::Event, &Next);
    return;
  }
  const Region &Code = *Next.Nested;
  if (Current.empty())
    return;
  if (Code.Kind == Region::Call)
    addCall(Next);
  else if (Code.Kind == Region::Loop)
    addLoop(Code);
  else if (Code.Kind < Region::Nested)
    addRegion(Code, nullptr);
  else if (Relevant.actsOnHandle(Code))
    add(SliceNode::Unknown, &Next);
}

void SliceBlocks::addConditionalJump(const Item &Test, SliceNode::Form Kind,
                                     bool JumpsIf) {
  const Sources Before = branchOn(nullptr);
  add(Kind, &Test, JumpsIf);
  if (Kind == SliceNode::LoopTest)
    addJump(Control::Break, Test);
  else
    addJump(Control::Goto, Test, Test.Flow->Name);
  continueFrom(Before);
  add(Kind, &Test, !JumpsIf);
}

void SliceBlocks::addLabel(const Item &Label) {
  const uintptr_t Name = Label.Flow->Name;
  if (Name == 0)
    return;
  mergeIn(takeJumps(Control::Goto, Name));
  const auto [Begin, First] = ShortCircuits.lookup(&Label);
  if (!ShortCircuits.erase(&Label))
    return;
  // Skip the tests of a switch, which also jump to other labels.
  if (CodeEffects Passed = Relevant.effectsOf({First, &Label + 1});
      !Passed.Jumps)
    endCode(Begin, std::move(Passed));
}

void SliceBlocks::addControl(llvm::ArrayRef<Item> Rest) {
  const Item &Next = Rest.front();
  const Control &Flow = *Next.Flow;
  const auto IsTarget = [&](const Item &Later) {
    return Later.Flow && Later.Flow->Kind == Control::Label &&
           Later.Flow->Name == Flow.Name;
  };
  if (Flow.Kind == Control::Label)
    return addLabel(Next);
  if (Current.empty())
    return;
  if (Flow.Kind == Control::Bind) {
    if (Relevant.isGuard(Flow.Target->variable()))
      add(SliceNode::Bind, &Next);
  } else if (Flow.Kind == Control::While) {
    if (Here.Pass != 0 || !Here.Loop->RunsOnceAtLeast)
      addConditionalJump(Next, SliceNode::LoopTest, /*JumpsIf=*/false);
    if (Here.Pass == LastPass)
      continueFrom({});
  } else if (Flow.Kind == Control::Goto && Flow.Computed) {
    if (const Item *Label = llvm::find_if(Rest, IsTarget); Label != Rest.end())
      ShortCircuits.try_emplace(Label, Graph.Nodes.size(), &Next);
    addConditionalJump(Next, SliceNode::Assume, /*JumpsIf=*/true);
  } else {
    if (Flow.Kind == Control::Continue)
      endIteration(&Next);
    else if (Flow.Kind != Control::Break)
      add(SliceNode::Jump, &Next);
    if (Flow.Kind != Control::Halt)
      addJump(Flow.Kind, Next, Flow.Kind == Control::Goto ? Flow.Name : 0);
    continueFrom({});
  }
}

void SliceBlocks::addTargets(llvm::ArrayRef<Item> Arms) {
  if (llvm::none_of(Arms, [&](const Item &Arm) {
        return !Arm.Nested->IsSide && Relevant.matters(*Arm.Nested);
      }))
    return;
  const size_t Begin = Graph.Nodes.size();
  add(SliceNode::Unknown, &Arms.front());
  const Sources Choice = branchOn(nullptr);
  Sources Ends = Arms.size() < 2 ? Choice : Sources();
  for (const Item &Arm : Arms) {
    continueFrom(Choice);
    addRegion(*Arm.Nested, nullptr);
    llvm::append_range(Ends, Current);
  }
  continueFrom(Ends);
  endCode(Begin, Relevant.effectsOf(Arms));
}

void SliceBlocks::addAlternatives(const Item *Fork, llvm::ArrayRef<Item> Arms,
                                  LayoutCursor &) {
  if (Current.empty())
    return;
  if (!Fork)
    return addTargets(Arms);
  const auto &Sides = Fork->Flow->Sides;
  if (llvm::none_of(Sides, [&](const Region *Side) {
        return Relevant.matters(*Side) || Relevant.hasExit(*Side) ||
               mayThrow(*Side);
      }))
    return;
  const size_t Begin = Graph.Nodes.size();
  const Sources Choice = branchOn(nullptr);
  Sources Ends;
  const llvm::SaveAndRestore<bool> InBranch(Here.IsInBranch, true);
  for (const bool Truth : {true, false}) {
    continueFrom(Choice);
    add(SliceNode::Assume, Fork, Truth);
    addRegion(*Sides[Truth ? 0 : 1], nullptr);
    llvm::append_range(Ends, Current);
  }
  continueFrom(Ends);
  // If one branch exits, the code after the `if` knows which one was taken.
  if (!Sides[0]->Leaves && !Sides[1]->Leaves)
    endCode(Begin, Relevant.effectsOf(Arms));
}

void SliceBlocks::run(const Region &Root) {
  beginBlock();
  addRegion(Root, nullptr);
  add(SliceNode::Returned, nullptr);
  continueFrom(takeJumps(Control::Throw));
  add(SliceNode::Thrown, nullptr);
  Graph.Blocks = std::move(Blocks);
}

SliceGraph::SliceGraph(const Region &Root, const AccessPath *Self,
                       Slice &Relevant) {
  SliceBlocks(*this, Self, Relevant).run(Root);
}

} // namespace lifecycle
