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
      ByName[Member.second][Use.Class].push_back(Use);
    }
  }
}

std::vector<MemberUse> MemberIndex::usesOf(MemberName Member,
                                           Touch Wanted) const {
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
