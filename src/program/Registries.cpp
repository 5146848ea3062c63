#include "program/Registries.h"
#include "program/IntrusiveLists.h"
#include "program/NodeQueries.h"
#include "program/ProgramIndex.h"
#include "program/Sites.h"
#include "llvm/ADT/MapVector.h"

namespace lifecycle {

Registries::Registries(const ProgramIndex &Index) {
  for (const Class *Of : Index.Facts.classes())
    for (const Field &Member : Of->Fields)
      if (const Wrapper *Holder = Index.Libraries.wrapper(Member.Declared);
          Holder && Holder->Holds == Wrapper::Elements)
        addIfRegistry(Index, *Of, Member);
      else if (Of->IsPlain && Member.Declared &&
               Member.Declared->Shape == Type::Pointer)
        addIfListed(Index, *Of, Member);
  addIntrusiveLists(Index);
}

/// \p Changer, or if that is private, the public methods that call it.
static std::vector<const Method *> entriesTo(const ProgramIndex &Index,
                                             const Class &Holder,
                                             const Method &Changer) {
  const SymbolSet Callers =
      Index.calls().directCallersOf(Changer.Signature->Target.Id);
  std::vector<const Method *> Entries;
  for (const Method &M : Holder.Methods)
    if (Changer.Visibility == Access::Private &&
        M.Visibility == Access::Public && M.Kind == Method::Ordinary &&
        Callers.contains(M.Signature->Target.Id))
      Entries.push_back(&M);
  return Entries.empty() ? std::vector{&Changer} : Entries;
}

void Registries::addIfRegistry(const ProgramIndex &Index, const Class &Holder,
                               const Field &Member) {
  const std::vector<MemberUse> Uses = Index.members().usesOf(
      {Holder.Self->Name, Member.Name},
      AccessKind::Insert | AccessKind::Drop | AccessKind::Invoke);
  const auto Calls = [](const MemberUse &Use) {
    return hasAny(Use.Does, AccessKind::Invoke);
  };
  const auto Consumes = [&](const MemberUse &Use) {
    return Calls(Use) && hasAny(Use.Does, AccessKind::Drop);
  };
  if (llvm::none_of(Uses, Calls) || llvm::any_of(Uses, Consumes))
    return;

  // A public method may delegate the change to a private one.
  const auto MethodsThat = [&](AccessKind Wanted, AccessKind Unwanted) {
    std::vector<const Method *> Found;
    for (const MemberUse &Use : Uses)
      if (hasAny(Use.Does, Wanted) && !hasAny(Use.Does, Unwanted))
        for (const Method &M : Holder.Methods)
          if (M.Signature->Target.Id == Use.By->Self.Id)
            llvm::append_range(Found, entriesTo(Index, Holder, M));
    return Found;
  };
  const auto IsGivenKey = [](const Method *M) {
    return M->Visibility == Access::Public && !M->Parameters.empty();
  };
  if (llvm::none_of(MethodsThat(AccessKind::Drop,
                                AccessKind::Insert | AccessKind::Invoke),
                    IsGivenKey))
    return;
  for (const Method *M : MethodsThat(AccessKind::Drop, AccessKind::Insert))
    ByMethod[M->Signature->Target.Id] = {&Member, /*Adds=*/false};
  for (const Method *M : MethodsThat(AccessKind::Insert, AccessKind::None))
    ByMethod[M->Signature->Target.Id] = {&Member, /*Adds=*/true};
}

void Registries::addIfListed(const ProgramIndex &Index, const Class &Entry,
                             const Field &Callback) {
  const uint64_t Struct = symbolOf(Entry).Id;
  const auto UsesThat = [&](AccessKind Wanted) {
    return Index.members().usesOf({Entry.Self->Name, Callback.Name}, Wanted);
  };
  const auto FreesEntry = [&](const Function &F) {
    return llvm::any_of(Index.Facts.operationsIn(F), [&](const Node &N) {
      return freesArgument(N, Index) &&
             pointeeOf(N.Children.back().ValueType) == Struct;
    });
  };
  const std::vector<MemberUse> Calls = UsesThat(AccessKind::Invoke);
  if (Calls.empty() || llvm::any_of(Calls, [&](const MemberUse &Use) {
        return FreesEntry(*Use.By);
      }))
    return;

  // An empty name stands for any member.
  const auto SelectsBy = [&](const Function &F, StringRef Member) {
    const auto IsOfEntry = [&](const Node &N) {
      return N.Kind == Node::Field &&
             static_cast<uint64_t>(N.Number) == Struct &&
             (Member.empty() || N.Name == Member);
    };
    const auto IsParameter = [&](const Node &N) {
      return N.Kind == Node::Local && N.Number < F.Parameters;
    };
    return anyNode(F.Body, [&](const Node &N) {
      return N.Kind == Node::Compare && llvm::any_of(N.Children, IsOfEntry) &&
             llvm::any_of(N.Children, IsParameter);
    });
  };
  // A function that is given the struct, or returns it, does not keep a list.
  const auto HidesEntries = [&](const Function &F) {
    return F.Kind == Function::Ordinary && F.Owner == 0 && F.Signature &&
           F.Parameters != 0 && !F.Self.Internal &&
           pointeeOf(F.Signature->Result) != Struct &&
           std::none_of(F.Locals.begin(), F.Locals.begin() + F.Parameters,
                        [&](const Variable &Parameter) {
                          return pointeeOf(Parameter.Declared) == Struct;
                        });
  };
  for (const MemberUse &Store : UsesThat(AccessKind::Write)) {
    const Function &Adder = *Store.By;
    const auto Allocates = [&](const Node &N) {
      return N.Kind == Node::New && pointeeOf(N.ValueType) == Struct;
    };
    if (!HidesEntries(Adder) ||
        !llvm::any_of(Index.Facts.operationsIn(Adder), Allocates))
      continue;
    std::vector<const Function *> Removers;
    llvm::copy_if(Index.Facts.functions(), std::back_inserter(Removers),
                  [&](const Function *F) {
                    return F != &Adder && F->At.File == Adder.At.File &&
                           HidesEntries(*F) && FreesEntry(*F) &&
                           SelectsBy(*F, "");
                  });
    const bool IsKeyed = llvm::all_of(Removers, [&](const Function *F) {
      return SelectsBy(*F, Callback.Name);
    });
    for (const Function *Remover : Removers) {
      ByMethod[Adder.Self.Id] = {&Callback, /*Adds=*/true, {}, IsKeyed};
      ByMethod[Remover->Self.Id] = {&Callback, /*Adds=*/false, {}, IsKeyed};
    }
  }
}

/// The callback of \p Entry, if that is a struct whose callback is called by
/// the file that defines \p F.
static const Field *findCallbackRunBeside(const ProgramIndex &Index,
                                          const Class *Entry,
                                          const Function &F) {
  const auto IsBeside = [&](const MemberUse &Use) {
    return Use.By->At.File == F.At.File;
  };
  if (Entry && Entry->IsPlain)
    for (const Field &Member : Entry->Fields)
      if (llvm::any_of(Index.members().usesOf({Entry->Self->Name, Member.Name},
                                              AccessKind::Invoke),
                       IsBeside))
        return &Member;
  return nullptr;
}

void Registries::addIntrusiveLists(const ProgramIndex &Index) {
  llvm::MapVector<const Field *, std::vector<std::pair<uint64_t, Change>>>
      Changes;
  llvm::DenseMap<std::pair<const Class *, StringRef>, const Field *> Callbacks;
  const auto CallbackOf = [&](const Type *Taken, const Function &F) {
    const Class *Entry = Index.Facts.classOf(Taken->argument(0), F.At.File);
    const auto [Known, IsNew] = Callbacks.try_emplace({Entry, F.At.File});
    if (IsNew)
      Known->second = findCallbackRunBeside(Index, Entry, F);
    return Known->second;
  };
  for (const Function *F : Index.Facts.functions()) {
    for (unsigned I = 0; F->IsInC && I < F->Parameters; ++I) {
      const Type *Taken = F->Locals[I].Declared;
      const Field *Callback =
          pointeeOf(Taken) == 0 ? nullptr : CallbackOf(Taken, *F);
      const Linkage Does =
          Callback ? linkageOf(Index.Facts, *F, I) : Linkage::None;
      if (Does != Linkage::None)
        Changes[Callback].push_back(
            {F->Self.Id, {Callback, Does == Linkage::Links, I}});
    }
  }
  for (const auto &OfList : llvm::make_second_range(Changes))
    if (llvm::any_of(OfList,
                     [](const auto &Next) { return !Next.second.Adds; }))
      ByMethod.insert(OfList.begin(), OfList.end());
}

} // namespace lifecycle
