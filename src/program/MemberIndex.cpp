#include "program/MemberIndex.h"
#include "program/ProgramIndex.h"
#include "program/Touches.h"

namespace lifecycle {

Touch waysTo(Action A) {
  const Touch Anything = Touch::Drop | Touch::LetOut;
  switch (A) {
  case Action::End:
    return Anything | Touch::End;
  case Action::Wait:
    return Anything | Touch::Wait;
  case Action::Write:
    return Anything | Touch::Write;
  case Action::Wake:
    return Anything | Touch::Wake | Touch::End;
  }
  llvm_unreachable("unknown action");
}

MemberIndex::MemberIndex(const ProgramIndex &Index) {
  TouchTable Table(Index);
  for (const Function *F : Index.Facts.functions()) {
    for (auto [Member, Use] : Table.of(*F)->OfMembers) {
      // Setting a timer anew cancels it first, and that is no end.
      if (hasAny(Use.Does, Touch::Start) &&
          !roleOf(F->Name, Index.Libraries.words()).ends())
        Use.Does &= ~(Touch::End | Touch::Wake);
      ByName[Member.second].push_back(Use);
    }
  }
}

std::vector<MemberUse> MemberIndex::usesOf(MemberName Member,
                                           Touch Wanted) const {
  const auto Matches = [&](const MemberUse &Use) {
    return hasAny(Use.Does, Wanted) &&
           (Use.Class.empty() || Member.Class.empty() ||
            Use.Class == Member.Class);
  };
  std::vector<MemberUse> Uses;
  if (const auto Found = ByName.find(Member.Name); Found != ByName.end())
    llvm::copy_if(Found->second, std::back_inserter(Uses), Matches);
  return Uses;
}

} // namespace lifecycle
