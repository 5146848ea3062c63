#include "program/MemberIndex.h"
#include "program/Accesses.h"
#include "program/ProgramIndex.h"

namespace lifecycle {

AccessKind waysTo(Action A) {
  const AccessKind Anything = AccessKind::Drop | AccessKind::LetOut;
  switch (A) {
  case Action::End:
    return Anything | AccessKind::End;
  case Action::Wait:
    return Anything | AccessKind::Wait;
  case Action::Write:
    return Anything | AccessKind::Write;
  case Action::Wake:
    return Anything | AccessKind::Wake | AccessKind::End;
  }
  llvm_unreachable("unknown action");
}

MemberIndex::MemberIndex(const ProgramIndex &Index) {
  AccessTable Table(Index);
  for (const Function *F : Index.Facts.functions()) {
    for (auto [Member, Use] : Table.of(*F)->OfMembers) {
      // Re-arming a timer cancels it first, but that does not end it.
      if (hasAny(Use.Does, AccessKind::Start) &&
          !roleOf(F->Name, Index.Libraries.words()).ends())
        Use.Does &= ~(AccessKind::End | AccessKind::Wake);
      ByName[Member.second][Use.Class].push_back(Use);
    }
  }
}

std::vector<MemberUse> MemberIndex::usesOf(MemberName Member,
                                           AccessKind Wanted) const {
  noteLookup(Lookup::Uses, Member, Wanted);
  std::vector<MemberUse> Uses;
  const auto Named = ByName.find(Member.Name);
  if (Named == ByName.end())
    return Uses;
  const auto AddThoseOf = [&](StringRef Class) {
    if (const UsesByClass::const_iterator Found = Named->second.find(Class);
        Found != Named->second.end())
      llvm::copy_if(
          Found->second, std::back_inserter(Uses),
          [&](const MemberUse &Use) { return hasAny(Use.Does, Wanted); });
  };
  if (Member.Class.empty()) {
    llvm::for_each(llvm::make_first_range(Named->second), AddThoseOf);
  } else {
    AddThoseOf(Member.Class);
    AddThoseOf({});
  }
  return Uses;
}

} // namespace lifecycle
