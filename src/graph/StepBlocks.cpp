#include "graph/StepBlocks.h"
#include "graph/BlockBuilder.h"
#include "llvm/Support/SaveAndRestore.h"

namespace lifecycle {

/// Past this many blocks, a function is not inlined a second time.
constexpr size_t MostBlocks = 50'000;

namespace {

/// The effects that decide whether a repeated call can matter to any relation.
struct CallEffects {
  bool ActsOnLifecycle = false;
  int LocksTaken = 0;
};

class StepBlocks final : BlockBuilder {
public:
  explicit StepBlocks(const EntryPoint &Root)
      : BlockBuilder(/*LibrariesThrow=*/true), Root(Root) {}

  std::vector<Block> run();

private:
  void addItem(const Item &Next, LayoutCursor &At) override;
  void addControl(llvm::ArrayRef<Item> Rest) override;
  void addAlternatives(const Item *Fork, llvm::ArrayRef<Item> Arms,
                       LayoutCursor &At) override;
  void addNested(const Item &Next, const Scope *In);
  void addCall(const Item &Call, const Scope *In);
  void addLoop(const Region &Body, const Scope *In);
  void addCallback(const Region &Body, const Scope *In);

  static const Scope *takeScope(const Item &Next, LayoutCursor &At);
  CallEffects effectsOf(const Region &Code);

  const EntryPoint &Root;
  const Region *Loop = nullptr;
  llvm::DenseMap<const Region *, const Scope *> FirstVisits;
  llvm::DenseMap<const Region *, CallEffects> Effects;
};

} // namespace

CallEffects StepBlocks::effectsOf(const Region &Code) {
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
          Done->Where && Done->Where->representative()->inRoot() &&
          (hasAny(Done->Does, EventKind::Destroy) || Done->Numbers.size() == 1);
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

void StepBlocks::addCall(const Item &Call, const Scope *In) {
  const Region &Callee = *Call.Nested;
  // The entry point holds a function's steps only for its first call.
  if (In) {
    FirstVisits[&Callee] = In;
  } else if (const CallEffects Does = effectsOf(Callee);
             (Does.ActsOnLifecycle || Does.LocksTaken != 0) &&
             Blocks.size() < MostBlocks && !Running.contains(&Callee)) {
    In = FirstVisits.lookup(&Callee);
  }
  if (In)
    addBody(Call, In);
}

/// The end of the body gets an edge out of the loop as well as one to its head,
/// so that an iteration's effects reach later code without a back edge.
void StepBlocks::addLoop(const Region &Body, const Scope *In) {
  const llvm::SaveAndRestore<const Region *> Outer(Loop, &Body);
  std::vector<PendingJump> Passing = std::exchange(Jumps, {});
  const unsigned Head = beginBlock();
  addRegion(Body, In);
  mergeIn(takeJumps(Control::Continue));
  const bool RunsOnce = Body.Counted && Body.RunsOnceAtLeast;
  for (const unsigned Last : branchOn(nullptr))
    if (!RunsOnce)
      Blocks[Last].Successors.push_back({Head, Edge::Back});
  // A later iteration may take a break that the first one did not.
  const Sources Breaks = takeJumps(Control::Break);
  if (repeatsUntilLeft(Body) && Breaks.empty())
    Current.clear();
  mergeIn(Breaks);
  Jumps.insert(Jumps.begin(), Passing.begin(), Passing.end());
}

void StepBlocks::addCallback(const Region &Body, const Scope *In) {
  const Sources Handover = branchOn(nullptr);
  const bool IsElsewhere = Body.Kind != Region::Nested;
  beginBlock(IsElsewhere ? Edge::IntoCallback : Edge::Normal);
  std::vector<PendingJump> Passing = std::exchange(Jumps, {});
  addRegion(Body, In);
  Jumps = std::move(Passing);
  beginBlock(IsElsewhere ? Edge::OutOfCallback : Edge::Normal);
  mergeIn(Handover);
}

void StepBlocks::addNested(const Item &Next, const Scope *In) {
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

void StepBlocks::addControl(llvm::ArrayRef<Item> Rest) {
  const Item &Next = Rest.front();
  const Control &Flow = *Next.Flow;
  switch (Flow.Kind) {
  case Control::Bind:
  case Control::If:
  case Control::Try:
  case Control::EndTry:
    return;
  case Control::While:
    // Assume that a range is not empty. Otherwise no loop over a range would be
    // certain to do anything.
    if (!isAlwaysTrue(Flow.Computed) && !Loop->RunsOnceAtLeast &&
        !Loop->Counted)
      addJump(Control::Break, Next, 0, Flow.Computed);
    return;
  case Control::Label:
    if (Flow.Name != 0) {
      mergeIn(takeJumps(Control::Goto, Flow.Name));
      Labels[Flow.Name] = beginBlock();
    }
    return;
  case Control::Halt:
    break;
  case Control::Goto:
    if (Flow.Computed)
      return addJump(Control::Goto, Next, Flow.Name, Flow.Computed);
    if (const auto Earlier = Labels.find(Flow.Name); Earlier != Labels.end())
      for (const unsigned From : branchOn(nullptr))
        Blocks[From].Successors.push_back({Earlier->second, Edge::Back});
    else
      addJump(Control::Goto, Next, Flow.Name);
    break;
  case Control::Return:
  case Control::Throw:
  case Control::Break:
  case Control::Continue:
    addJump(Flow.Kind, Next);
    break;
  }
  continueFrom({});
}

const Scope *StepBlocks::takeScope(const Item &Next, LayoutCursor &At) {
  const Scope *Child = At.NextChild;
  if (!Child || Child->Via != &Next)
    return nullptr;
  At.NextChild = Child->NextSibling;
  At.NextStep = Child->End;
  return Child;
}

void StepBlocks::addItem(const Item &Next, LayoutCursor &At) {
  const Scope *Child = Next.Nested ? takeScope(Next, At) : nullptr;
  const size_t Limit = !At.In         ? 0
                       : At.NextChild ? At.NextChild->Begin
                                      : At.In->End;
  const auto IsOwnStep = [&] {
    const Event &Done = *Root.Steps[At.NextStep].What;
    // A call that was not inlined due to the step limit has placeholder steps.
    return Next.What ? &Done == Next.What
                     : Done.Why == Reason::Limit && Done.At == Next.At &&
                           Done.Call == Next.Nested->Signature;
  };
  while (!Child && At.NextStep < Limit && IsOwnStep())
    addNode(At.NextStep++);
  if (Next.Nested)
    addNested(Next, Child);
}

void StepBlocks::addAlternatives(const Item *Fork, llvm::ArrayRef<Item> Arms,
                                 LayoutCursor &At) {
  const Sources Choice = branchOn(Fork ? Fork->Flow->Computed : nullptr);
  Sources Ends = Arms.size() < 2 ? Choice : Sources();
  for (const Item &Arm : Arms) {
    continueFrom(Choice);
    addItem(Arm, At);
    llvm::append_range(Ends, Current);
  }
  continueFrom(Ends);
}

std::vector<Block> StepBlocks::run() {
  beginBlock();
  addRegion(*Root.Root, Root.Outermost);
  return std::move(Blocks);
}

std::vector<Block> buildBlocks(const EntryPoint &Root) {
  return StepBlocks(Root).run();
}

} // namespace lifecycle
