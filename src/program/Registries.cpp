#include "program/Registries.h"
#include "program/ProgramIndex.h"

namespace lifecycle {

Registries::Registries(const ProgramIndex &Index) {
  for (const Class *Keeper : Index.Facts.classes())
    for (const Field &Member : Keeper->Fields)
      if (const Wrapper *Holder = Index.Libraries.wrapper(Member.Declared);
          Holder && Holder->Holds == Wrapper::Elements)
        addIfRegistry(Index, *Keeper, Member);
}

void Registries::addIfRegistry(const ProgramIndex &Index, const Class &Keeper,
                               const Field &Member) {
  const std::vector<MemberUse> Uses =
      Index.members().usesOf({Keeper.Self->Name, Member.Name},
                             Touch::Insert | Touch::Drop | Touch::Invoke);
  const auto Calls = [](const MemberUse &Use) {
    return hasAny(Use.Does, Touch::Invoke);
  };
  const auto Consumes = [&](const MemberUse &Use) {
    return Calls(Use) && hasAny(Use.Does, Touch::Drop);
  };
  const auto TakesOneBack = [&](const MemberUse &Use) {
    return !hasAny(Use.Does, Touch::Insert | Touch::Invoke) &&
           Use.By->Parameters != 0 &&
           llvm::any_of(Keeper.Methods, [&](const Method &M) {
             return M.Signature->Target.Id == Use.By->Self.Id &&
                    M.Visibility == Access::Public;
           });
  };
  if (llvm::none_of(Uses, Calls) || llvm::any_of(Uses, Consumes) ||
      llvm::none_of(Uses, TakesOneBack))
    return;
  for (const MemberUse &Use : Uses)
    if (hasAny(Use.Does, Touch::Insert | Touch::Drop) &&
        Use.By->Owner == Keeper.Self->Class.Id)
      ByMethod[Use.By->Self.Id] = {&Member, hasAny(Use.Does, Touch::Insert)};
}

} // namespace lifecycle
