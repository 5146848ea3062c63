#include "graph/BlockBuilder.h"
#include "llvm/Support/SaveAndRestore.h"

namespace lifecycle {

bool isAlwaysTrue(const Term *Condition) {
  return Condition && Condition->Kind == Term::Constant && Condition->Number;
}

bool repeatsUntilLeft(const Region &Body) {
  return !Body.Caught && llvm::any_of(Body.Items, [](const Item &Next) {
    return Next.Flow && Next.Flow->Kind == Control::While &&
           isAlwaysTrue(Next.Flow->Computed);
  });
}

unsigned BlockBuilder::beginBlock(Edge::Form Kind) {
  const unsigned New = Blocks.size();
  for (const unsigned From : Current)
    Blocks[From].Successors.push_back({New, Kind});
  Blocks.emplace_back();
  Current = {New};
  IsOpen = true;
  return New;
}

BlockBuilder::Sources BlockBuilder::branchOn(const Term *Condition) {
  if (!IsOpen && !Current.empty())
    beginBlock();
  if (IsOpen)
    Blocks.back().Condition = Condition;
  IsOpen = false;
  return Current;
}

void BlockBuilder::continueFrom(const Sources &From) {
  Current.clear();
  IsOpen = false;
  mergeIn(From);
}

void BlockBuilder::mergeIn(const Sources &More) {
  for (const unsigned From : More)
    IsOpen &= !addOnce(Current, From);
}

void BlockBuilder::addNode(size_t Index) {
  const auto HasNodes = [&] { return Blocks.back().End != 0; };
  if (!IsOpen || (HasNodes() && Blocks.back().End != Index))
    beginBlock();
  if (!HasNodes())
    Blocks.back().Begin = Index;
  Blocks.back().End = Index + 1;
}

void BlockBuilder::addJump(Control::Form Kind, const Item &At, uintptr_t Label,
                           const Term *Condition) {
  if (const Sources From = branchOn(Condition); !From.empty())
    Jumps.push_back({Kind, Label, At.Declared, From});
}

BlockBuilder::Sources BlockBuilder::takeJumps(Control::Form Kind,
                                              uintptr_t Label) {
  Sources Taken;
  llvm::erase_if(Jumps, [&](const PendingJump &Next) {
    if (Next.Kind != Kind || Next.Label != Label)
      return false;
    llvm::append_range(Taken, Next.From);
    return true;
  });
  return Taken;
}

void BlockBuilder::addBody(const Item &Call, const Scope *In) {
  const Region &Callee = *Call.Nested;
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

/// Each jump out of a local's scope gets its own copy of the destructor call.
void BlockBuilder::addCleanup(const Item &Next, LayoutCursor &At) {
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

/// A library may throw anywhere in a try block, so the handlers get edges from
/// the block's start, from its end, and from each visible throw.
size_t BlockBuilder::addHandlers(llvm::ArrayRef<Item> Rest, LayoutCursor &At) {
  const llvm::ArrayRef<Item> Handlers = Rest.take_while(
      [](const Item &Next) { return Next.Nested && Next.Nested->Catches; });
  OpenTry Ending = std::move(Tries.back());
  Tries.pop_back();
  Sources Ends = branchOn(nullptr);
  Sources Thrown = takeJumps(Control::Throw);
  if (LibrariesThrow) {
    llvm::append_range(Thrown, Ending.Entry);
    llvm::append_range(Thrown, Ends);
  }
  for (const Item &Handler : Handlers) {
    continueFrom(Thrown);
    addItem(Handler, At);
    llvm::append_range(Ends, Current);
  }
  continueFrom(Ends);
  llvm::append_range(Jumps, Ending.Outer);
  // Also consume the EndTry item, which follows the handlers.
  return Handlers.size() + 1;
}

/// The arms at the front of \p Rest that belong to \p Fork, or to one call.
static llvm::ArrayRef<Item> takeArms(llvm::ArrayRef<Item> Rest,
                                     const Control *Fork) {
  return Rest.take_while([&](const Item &Next) {
    return Next.Nested &&
           (Fork ? llvm::is_contained(Fork->Sides, Next.Nested)
                 : Next.Nested->Kind == Region::Branch &&
                       Next.Nested->Choice == Rest.front().Nested->Choice);
  });
}

void BlockBuilder::addRegion(const Region &Code, const Scope *In) {
  LayoutCursor At{In};
  for (llvm::ArrayRef<Item> Rest = Code.Items; !Rest.empty();) {
    const Item &Next = Rest.front();
    const auto IsControl = [&](Control::Form Kind) {
      return Next.Flow && Next.Flow->Kind == Kind;
    };
    const bool IsBranch = Next.Nested && Next.Nested->Kind == Region::Branch;
    size_t Taken = 1;
    if (IsControl(Control::Try)) {
      Tries.push_back(
          {branchOn(nullptr), std::exchange(Jumps, {}), Running.size()});
    } else if (IsControl(Control::EndTry) ||
               (IsBranch && Next.Nested->Catches)) {
      Taken = addHandlers(Rest, At);
    } else if (IsControl(Control::If) || IsBranch) {
      const llvm::ArrayRef<Item> Arms =
          takeArms(Rest.drop_front(!IsBranch), Next.Flow);
      addAlternatives(IsBranch ? nullptr : &Next, Arms, At);
      Taken = Arms.size() + !IsBranch;
    } else if (Next.Flow) {
      addControl(Rest);
    } else if (Next.CleansUp != 0) {
      addCleanup(Next, At);
    } else {
      addItem(Next, At);
    }
    Rest = Rest.drop_front(Taken);
  }
}

} // namespace lifecycle
