#include "graph/GraphBuilder.h"
#include "llvm/Support/SaveAndRestore.h"

namespace lifecycle {

/// Past this many blocks, a function is not inlined a second time.
constexpr size_t MostBlocks = 50'000;

namespace {

/// The blocks from which control comes to the code that is being added.
using Sources = llvm::SmallVector<unsigned, 2>;

/// A jump whose target has not been met yet.
struct PendingJump {
  Control::Form Kind;
  uintptr_t Label;
  /// The locals up to this one are destroyed on the way.
  uint32_t Declared;
  Sources From;
};

/// The steps and the scopes of one visit of a region, in their order.
struct LayoutCursor {
  /// Null for a region that has no steps.
  const Scope *In = nullptr;
  size_t NextStep = In ? In->Begin : 0;
  const Scope *NextChild = In ? In->FirstChild : nullptr;
};

/// Whether a second call of a function can change the answer of any relation.
struct CallEffects {
  bool ActsOnLifecycle = false;
  int LocksTaken = 0;
};

class GraphBuilder {
public:
  explicit GraphBuilder(const Trace &Root) : Root(Root) {}

  std::vector<Block> run();

private:
  void addRegion(const Region &Code, const Scope *In);
  void addItem(const Item &Next, LayoutCursor &At);
  void addCleanup(const Item &Next, LayoutCursor &At);
  size_t addAlternatives(llvm::ArrayRef<Item> Rest, LayoutCursor &At);
  size_t addHandlers(llvm::ArrayRef<Item> Rest, LayoutCursor &At);
  void addNested(const Item &Next, const Scope *In);
  void addCall(const Item &Call, const Scope *In);
  void addLoop(const Region &Body, const Scope *In);
  void addCallback(const Region &Body, const Scope *In);
  void addControl(const Item &Next);
  void addStep(size_t Index);

  const Scope *takeScope(const Item &Next, LayoutCursor &At);
  unsigned beginBlock(Edge::Form Kind = Edge::Normal);
  /// Ends the open block, and returns it as the one source of what follows.
  Sources branchOn(const Term *Condition);
  void mergeIn(const Sources &More);
  Sources takeJumps(Control::Form Kind, uintptr_t Label = 0);
  CallEffects effectsOf(const Region &Code);

  struct OpenTry {
    Sources Entry;
    std::vector<PendingJump> Outer;
  };

  const Trace &Root;
  std::vector<Block> Blocks;
  /// Empty in code that cannot be reached.
  Sources Current;
  /// Whether more steps may go into the last block.
  bool IsOpen = false;
  /// These three belong to the function that is being added.
  std::vector<PendingJump> Jumps;
  llvm::DenseMap<uintptr_t, unsigned> Labels;
  const Region *Loop = nullptr;
  std::vector<OpenTry> Tries;
  bool InCleanupCopy = false;
  llvm::DenseMap<const Region *, const Scope *> FirstVisits;
  llvm::DenseSet<const Region *> Running;
  llvm::DenseMap<const Region *, CallEffects> Effects;
};

} // namespace

unsigned GraphBuilder::beginBlock(Edge::Form Kind) {
  const unsigned New = Blocks.size();
  for (const unsigned From : Current)
    Blocks[From].Successors.push_back({New, Kind});
  Blocks.emplace_back();
  Current = {New};
  IsOpen = true;
  return New;
}

Sources GraphBuilder::branchOn(const Term *Condition) {
  if (!IsOpen && !Current.empty())
    beginBlock();
  if (IsOpen)
    Blocks.back().Condition = Condition;
  IsOpen = false;
  return Current;
}

void GraphBuilder::mergeIn(const Sources &More) {
  for (const unsigned From : More)
    IsOpen &= !addOnce(Current, From);
}

void GraphBuilder::addStep(size_t Index) {
  const auto HasSteps = [&] { return Blocks.back().End != 0; };
  if (!IsOpen || (HasSteps() && Blocks.back().End != Index))
    beginBlock();
  if (!HasSteps())
    Blocks.back().Begin = Index;
  Blocks.back().End = Index + 1;
}

Sources GraphBuilder::takeJumps(Control::Form Kind, uintptr_t Label) {
  Sources Taken;
  llvm::erase_if(Jumps, [&](const PendingJump &Next) {
    if (Next.Kind != Kind || Next.Label != Label)
      return false;
    llvm::append_range(Taken, Next.From);
    return true;
  });
  return Taken;
}

CallEffects GraphBuilder::effectsOf(const Region &Code) {
  if (const auto [Entry, IsNew] = Effects.try_emplace(&Code); !IsNew)
    return Entry->second;
  CallEffects Found;
  for (const Item &Next : Code.Items) {
    if (Next.Nested) {
      const CallEffects Inner = effectsOf(*Next.Nested);
      Found.ActsOnLifecycle |= Inner.ActsOnLifecycle;
      Found.LocksTaken += Inner.LocksTaken;
    } else if (const Event *Done = Next.What) {
      const bool SetsState =
          Done->Where && Done->Where->representative()->inSubject() &&
          (hasAny(Done->Does, Deed::Destroy) || Done->Numbers.size() == 1);
      Found.ActsOnLifecycle |=
          SetsState ||
          hasAny(Done->Does, Effect::Start | Effect::Stop | Effect::Request |
                                 Effect::Interrupt | Effect::Wait |
                                 Effect::Close | Effect::Wake | Effect::Block |
                                 Effect::Exit);
      Found.LocksTaken += hasAny(Done->Does, Effect::Lock);
      Found.LocksTaken -= hasAny(Done->Does, Effect::Unlock);
    }
  }
  return Effects[&Code] = Found;
}

void GraphBuilder::addCall(const Item &Call, const Scope *In) {
  const Region &Callee = *Call.Nested;
  // The trace has the steps of a function only at its first call.
  if (In) {
    FirstVisits[&Callee] = In;
  } else if (const CallEffects Does = effectsOf(Callee);
             (Does.ActsOnLifecycle || Does.LocksTaken != 0) &&
             Blocks.size() < MostBlocks && !Running.contains(&Callee)) {
    In = FirstVisits.lookup(&Callee);
  }
  if (!In)
    return;

  const bool IsOutermost = Running.insert(&Callee).second;
  std::vector<PendingJump> OfCaller = std::exchange(Jumps, {});
  auto CallersLabels = std::exchange(Labels, decltype(Labels)());
  addRegion(Callee, In);
  mergeIn(takeJumps(Control::Return));
  if (const Sources Thrown = takeJumps(Control::Throw); !Thrown.empty())
    OfCaller.push_back({Control::Throw, 0, Call.Declared, Thrown});
  Jumps = std::move(OfCaller);
  Labels = std::move(CallersLabels);
  if (IsOutermost)
    Running.erase(&Callee);
}

static bool isAlwaysTrue(const Term *Condition) {
  return Condition && Condition->Kind == Term::Constant && Condition->Number;
}

/// The end of the body leads out of the loop as well as back to its head, so
/// that what one pass does reaches the code after it without a back edge.
void GraphBuilder::addLoop(const Region &Body, const Scope *In) {
  const llvm::SaveAndRestore<const Region *> Outer(Loop, &Body);
  std::vector<PendingJump> Passing = std::exchange(Jumps, {});
  const unsigned Head = beginBlock();
  addRegion(Body, In);
  mergeIn(takeJumps(Control::Continue));
  for (const unsigned Last : branchOn(nullptr))
    Blocks[Last].Successors.push_back({Head, Edge::Back});
  const bool IsEndless = llvm::any_of(Body.Items, [](const Item &Next) {
    return Next.Flow && Next.Flow->Kind == Control::While &&
           isAlwaysTrue(Next.Flow->Worth);
  });
  // A later pass may take a break that the first one has passed by.
  const Sources Breaks = takeJumps(Control::Break);
  if (IsEndless && Breaks.empty() && !Body.Caught)
    Current.clear();
  mergeIn(Breaks);
  Jumps.insert(Jumps.begin(), Passing.begin(), Passing.end());
}

void GraphBuilder::addCallback(const Region &Body, const Scope *In) {
  const Sources Handover = branchOn(nullptr);
  const bool IsElsewhere = Body.Kind != Region::Nested;
  beginBlock(IsElsewhere ? Edge::IntoCallback : Edge::Normal);
  std::vector<PendingJump> Passing = std::exchange(Jumps, {});
  addRegion(Body, In);
  Jumps = std::move(Passing);
  beginBlock(IsElsewhere ? Edge::OutOfCallback : Edge::Normal);
  mergeIn(Handover);
}

void GraphBuilder::addNested(const Item &Next, const Scope *In) {
  const Region &Code = *Next.Nested;
  switch (Code.Kind) {
  case Region::Call:
    return addCall(Next, In);
  case Region::Loop:
    return addLoop(Code, In);
  case Region::Branch:
  case Region::Member:
  case Region::Teardown:
    return addRegion(Code, In);
  case Region::Nested:
  case Region::Posted:
  case Region::Handed:
    return addCallback(Code, In);
  }
}

void GraphBuilder::addControl(const Item &Next) {
  const Control &Flow = *Next.Flow;
  const auto Jump = [&](Control::Form Kind, uintptr_t Label, bool Always) {
    if (const Sources From = branchOn(Flow.Worth); !From.empty())
      Jumps.push_back({Kind, Label, Next.Declared, From});
    if (Always)
      Current.clear();
  };
  switch (Flow.Kind) {
  case Control::Bind:
  case Control::If:
  case Control::EndTry:
    return;
  case Control::While:
    // A range is taken to have elements, or no loop over one would be sure to
    // do anything.
    if (!isAlwaysTrue(Flow.Worth) && !Loop->RunsOnceAtLeast && !Loop->Counted)
      Jump(Control::Break, 0, /*Always=*/false);
    return;
  case Control::Try:
    Tries.push_back({branchOn(nullptr), std::exchange(Jumps, {})});
    return;
  case Control::Label:
    if (Flow.Name != 0) {
      mergeIn(takeJumps(Control::Goto, Flow.Name));
      Labels[Flow.Name] = beginBlock();
    }
    return;
  case Control::Halt:
    branchOn(nullptr);
    return Current.clear();
  case Control::Goto:
    if (const auto Earlier = Labels.find(Flow.Name);
        Earlier != Labels.end() && !Flow.Worth) {
      for (const unsigned From : branchOn(nullptr))
        Blocks[From].Successors.push_back({Earlier->second, Edge::Back});
      return Current.clear();
    }
    return Jump(Control::Goto, Flow.Name, /*Always=*/!Flow.Worth);
  case Control::Return:
  case Control::Throw:
  case Control::Break:
  case Control::Continue:
    return Jump(Flow.Kind, 0, /*Always=*/true);
  }
}

const Scope *GraphBuilder::takeScope(const Item &Next, LayoutCursor &At) {
  const Scope *Child = At.NextChild;
  if (!Child || Child->Via != &Next)
    return nullptr;
  At.NextChild = Child->NextSibling;
  At.NextStep = Child->End;
  return Child;
}

void GraphBuilder::addItem(const Item &Next, LayoutCursor &At) {
  if (Next.Flow)
    return addControl(Next);
  const Scope *Child = Next.Nested ? takeScope(Next, At) : nullptr;
  const size_t Limit = !At.In         ? 0
                       : At.NextChild ? At.NextChild->Begin
                                      : At.In->End;
  const auto IsOwnStep = [&] {
    const Event &Done = *Root.Steps[At.NextStep].What;
    // A call for which the trace had no room has steps that stand for it.
    return Next.What ? &Done == Next.What
                     : Done.Why == Reason::Limit && Done.At == Next.At &&
                           Done.Call == Next.Nested->Signature;
  };
  while (!Child && At.NextStep < Limit && IsOwnStep())
    addStep(At.NextStep++);
  if (Next.Nested)
    addNested(Next, Child);
}

/// Each jump that leaves the local's scope gets a copy of its destruction.
void GraphBuilder::addCleanup(const Item &Next, LayoutCursor &At) {
  const LayoutCursor Before = At;
  addItem(Next, At);
  if (Jumps.empty() || InCleanupCopy)
    return;
  const llvm::SaveAndRestore<bool> Copying(InCleanupCopy, true);
  const Sources Normal = branchOn(nullptr);
  std::vector<PendingJump> Leaving;
  std::vector<PendingJump> Others;
  for (PendingJump &Jump : std::exchange(Jumps, {})) {
    const auto Alike = llvm::find_if(Leaving, [&](const PendingJump &Other) {
      return Other.Kind == Jump.Kind && Other.Label == Jump.Label;
    });
    if (Jump.Declared < Next.CleansUp)
      Others.push_back(std::move(Jump));
    else if (Alike == Leaving.end())
      Leaving.push_back(std::move(Jump));
    else
      llvm::append_range(Alike->From, Jump.From);
  }
  for (PendingJump &Jump : Leaving) {
    Current = Jump.From;
    LayoutCursor Again = Before;
    addItem(Next, Again);
    Jump.From = branchOn(nullptr);
    Others.push_back(std::move(Jump));
  }
  Jumps = std::move(Others);
  Current = Normal;
}

/// Adds the sides of an `if`, or the targets of a call that has several, from
/// the front of \p Rest. Returns how many items that took.
size_t GraphBuilder::addAlternatives(llvm::ArrayRef<Item> Rest,
                                     LayoutCursor &At) {
  const Control *Fork = Rest.front().Flow;
  const llvm::ArrayRef<Item> Arms =
      Rest.drop_front(Fork != nullptr).take_while([&](const Item &Next) {
        return Next.Nested &&
               (Fork ? llvm::is_contained(Fork->Sides, Next.Nested)
                     : Next.Nested->Kind == Region::Branch &&
                           Next.Nested->Choice == Rest.front().Nested->Choice);
      });
  const Sources Choice = branchOn(Fork ? Fork->Worth : nullptr);
  // An arm that does nothing has no item.
  Sources Ends = Arms.size() < 2 ? Choice : Sources();
  for (const Item &Arm : Arms) {
    Current = Choice;
    IsOpen = false;
    addItem(Arm, At);
    llvm::append_range(Ends, Current);
  }
  Current.clear();
  IsOpen = false;
  mergeIn(Ends);
  return Arms.size() + (Fork != nullptr);
}

/// A library may throw anywhere in the try block, so its handlers follow its
/// first and its last step, and each visible throw.
size_t GraphBuilder::addHandlers(llvm::ArrayRef<Item> Rest, LayoutCursor &At) {
  const llvm::ArrayRef<Item> Handlers = Rest.take_while(
      [](const Item &Next) { return Next.Nested && Next.Nested->Catches; });
  OpenTry Ending = std::move(Tries.back());
  Tries.pop_back();
  Sources Ends = branchOn(nullptr);
  Sources Thrown = takeJumps(Control::Throw);
  llvm::append_range(Thrown, Ending.Entry);
  llvm::append_range(Thrown, Ends);
  for (const Item &Handler : Handlers) {
    Current.clear();
    IsOpen = false;
    mergeIn(Thrown);
    addItem(Handler, At);
    llvm::append_range(Ends, Current);
  }
  Current.clear();
  IsOpen = false;
  mergeIn(Ends);
  llvm::append_range(Jumps, Ending.Outer);
  // The end of the try block is the item after its handlers.
  return Handlers.size() + 1;
}

void GraphBuilder::addRegion(const Region &Code, const Scope *In) {
  LayoutCursor At{In};
  for (llvm::ArrayRef<Item> Rest = Code.Items; !Rest.empty();) {
    const Item &Next = Rest.front();
    const auto IsControl = [&](Control::Form Kind) {
      return Next.Flow && Next.Flow->Kind == Kind;
    };
    const bool IsBranch = Next.Nested && Next.Nested->Kind == Region::Branch;
    size_t Taken = 1;
    if (IsControl(Control::EndTry) || (IsBranch && Next.Nested->Catches))
      Taken = addHandlers(Rest, At);
    else if (IsControl(Control::If) || IsBranch)
      Taken = addAlternatives(Rest, At);
    else if (Next.CleansUp != 0 && !Next.Flow)
      addCleanup(Next, At);
    else
      addItem(Next, At);
    Rest = Rest.drop_front(Taken);
  }
}

std::vector<Block> GraphBuilder::run() {
  beginBlock();
  addRegion(*Root.Root, Root.Outermost);
  return std::move(Blocks);
}

std::vector<Block> buildBlocks(const Trace &Root) {
  return GraphBuilder(Root).run();
}

} // namespace lifecycle
