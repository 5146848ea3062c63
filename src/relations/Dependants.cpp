#include "relations/Dependants.h"
#include "relations/Order.h"
#include "relations/Shutdown.h"

namespace lifecycle {

/// The catalog says which of a library's objects must end before which.
static void findEndsBeforeLibraryObjects(const RootModel &Model,
                                         std::vector<EarlyEnd> &Found) {
  StepList Closes;
  Model.steps().findAnywhere(Effect::Close | Effect::Stop, [&](const Step &S) {
    const ResourceType *Of = S.What->Resource;
    const bool IsFinal =
        Of && (S.does(Effect::Close) || Of->Kind == ResourceKind::LoopGuard);
    if (isShutdown(*S.Owner) && IsFinal && S.where() && S.where()->inRoot() &&
        Model.isOwned(S.where()))
      Closes.push_back(&S);
    return false;
  });
  for (const Step *End : Closes) {
    const ResourceType &Ended = *End->What->Resource;
    if (Ended.EndsAfter.empty() || End->In->isDeferred() || End->In->AtExit ||
        End->where()->Shared)
      continue;
    llvm::MapVector<const AccessPath *, StepList> Dependants;
    for (const Step *Other : Closes) {
      // An object with no known source depends on any object of that type.
      AccessPath *Source = Other->where()->AttachedTo;
      if (Other->where() != End->where() &&
          llvm::is_contained(Ended.EndsAfter, Other->What->Resource->Name) &&
          (Source ? Source->representative() == End->where() : Ended.isWork()))
        Dependants[Other->where()].push_back(Other);
    }
    for (const StepList &Due : llvm::make_second_range(Dependants))
      if (const Step *Late = findOverdue(Model, *End, Due))
        Found.push_back({EarlyEnd::BeforeDependentObject, End, nullptr, Late});
  }
}

/// Once a library object has been shut down, a send or a receive on an object
/// that depends on it fails.
static void findCallsAfterShutdown(const RootModel &Model,
                                   std::vector<EarlyEnd> &Found) {
  const EntryPointTable &Steps = Model.steps();
  Steps.findAnywhere(Effect::Wake, [&](const Step &End) {
    const ResourceType *Ended = End.What->Resource;
    if (!Ended || Ended->EndsAfter.empty() || !End.where() ||
        !isShutdown(*End.Owner) || End.In->isDeferred() || End.isByDestructor())
      return false;
    // The steps for a call's operands come just before the call's own step.
    const auto IsOnDependant = [&](const Step &Call) {
      for (size_t I = Call.Index; I-- > End.Index;) {
        const Step &Operand = Call.Owner->Steps[I];
        if (Operand.What->At != Call.What->At)
          return false;
        if (Operand.does(EventKind::Use) && Operand.source() == End.where())
          return true;
      }
      return false;
    };
    if (const Step *Late = Steps.findAnywhere(
            Effect::Wake | Effect::Block, [&](const Step &Call) {
              return Call.Owner == End.Owner && Call.What->Resource &&
                     !Call.In->isDeferred() && !Call.does(Effect::Close) &&
                     llvm::is_contained(Ended->EndsAfter,
                                        Call.What->Resource->Name) &&
                     mayReach(End, Call) && IsOnDependant(Call);
            }))
      Found.push_back({EarlyEnd::BeforeLaterCall, &End, nullptr, Late});
    return false;
  });
}

/// The destruction of the member in whose implicit destruction \p S happens.
static const Step &deathOfMemberAround(const Step &S) {
  const Scope *OfMember = S.In;
  while (OfMember->Parent->Implicit)
    OfMember = OfMember->Parent;
  return S.Owner->Steps[OfMember->End - 1];
}

/// A container may be empty by the time that it is destroyed.
static bool isInElement(const Step &S) {
  for (const Scope *In = S.In; In; In = In->Parent)
    for (const AccessPath *P =
             In->Of->Receiver ? In->Of->Receiver->representative() : nullptr;
         P; P = P->Parent)
      if (P->Via == AnyElement)
        return true;
  return S.In->AnyLoop != nullptr;
}

/// Finds a member whose destructor uses another, already destroyed, member.
static void findUsesOfDeadSiblings(const RootModel &Model,
                                   std::vector<EarlyEnd> &Found) {
  const EntryPointTable &Steps = Model.steps();
  for (const Step &Use : Model.last().Steps) {
    if (!Use.In->Implicit || !Use.does(EventKind::Use | Effect::Lock) ||
        Use.In->isDeferred() || !Use.where() || !Use.where()->inRoot() ||
        isInElement(Use) || !alwaysRuns(Use))
      continue;
    const Step &Late = deathOfMemberAround(Use);
    const AccessPath *Sibling = Use.where()->topMember();
    const auto IsEarlierDeath = [&](const Step &S) {
      return S.In->Implicit && !S.where()->Shared && mayReach(S, Use);
    };
    // The shutdown may have ended the member that makes the use, or told it
    // that the sibling is gone.
    const auto IsChangedBefore = [&](const AccessPath *P) {
      return Steps.findAround(
          P, EventKind::Write | EventKind::Destroy, [&](const Step &S) {
            return isShutdown(*S.Owner) && S.where() != Sibling &&
                   (S.Owner != Use.Owner || mayReach(S, Use));
          });
    };
    const Step *End = Steps.find(Sibling, EventKind::Destroy, IsEarlierDeath);
    if (End && Late.does(EventKind::Destroy) &&
        Late.where()->topMember() != Sibling &&
        Steps.find(Use.where(), EventKind::Destroy, IsEarlierDeath) &&
        !Late.where()->Shared && !IsChangedBefore(Late.where()))
      Found.push_back({EarlyEnd::BeforeSibling, End, &Use, &Late});
  }
}

/// Some libraries finish a close only when their loop next runs.
static void findFreesWhileClosing(const RootModel &Model,
                                  std::vector<EarlyEnd> &Found) {
  const EntryPointTable &Steps = Model.steps();
  Steps.findAnywhere(Effect::Close, [&](const Step &Close) {
    const AccessPath *Handle = Close.where();
    if (!Handle || !Close.does(Effect::Lingers) || Close.In->isDeferred())
      return false;
    const auto FreesAtOnce = [&](const Step &Free) {
      const auto RunsLoop = [](const Resource *Thread) {
        return Thread->findInBody([](const Step &S) {
          return S.does(EventKind::Unseen) ||
                 (S.does(Effect::Block) && S.What->Resource &&
                  S.What->Resource->Kind == ResourceKind::Loop);
        });
      };
      const auto MayRunLoop = [&](const Step &S) {
        const auto Joined = Model.resourcesAt(S.where());
        return mayReach(Close, S) && mayReach(S, Free) &&
               (!S.does(Effect::Wait) || Joined.empty() ||
                llvm::any_of(Joined, RunsLoop));
      };
      return !Free.In->isDeferred() && mayReach(Close, Free) &&
             !Free.isConditional(&Close) && !Close.isConditional(&Free) &&
             !Steps.findAnywhere(
                 Effect::Block | Effect::Wait | EventKind::Unseen, MayRunLoop);
    };
    for (const AccessPath *Memory = Handle; Memory; Memory = Memory->Parent) {
      if (const Step *Free =
              Steps.find(Memory, EventKind::Destroy, FreesAtOnce))
        Found.push_back({EarlyEnd::WhileClosing, Free, nullptr, &Close});
      // The object that holds a pointer is a different allocation.
      if (Memory->Via != AnyElement &&
          (!Memory->Declared || Memory->Declared->isIndirect()))
        break;
    }
    return false;
  });
}

std::vector<EarlyEnd> findEndsBeforeDependants(const RootModel &Model) {
  std::vector<EarlyEnd> Found;
  findEndsBeforeLibraryObjects(Model, Found);
  findCallsAfterShutdown(Model, Found);
  findFreesWhileClosing(Model, Found);
  if (Model.Analyzed.isClass())
    findUsesOfDeadSiblings(Model, Found);
  return Found;
}

} // namespace lifecycle
