#include "program/Registries.h"
#include "program/ProgramIndex.h"

namespace lifecycle {

Registries::Registries(const ProgramIndex &Index) {
  for (const Class *Of : Index.Facts.classes())
    for (const Field &Member : Of->Fields)
      if (const Wrapper *Holder = Index.Libraries.wrapper(Member.Declared);
          Holder && Holder->Holds == Wrapper::Elements)
        addIfRegistry(Index, *Of, Member);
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

} // namespace lifecycle
