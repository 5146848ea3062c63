#include "memory/AccessPath.h"

namespace lifecycle {

bool AccessPath::isWithin(const AccessPath *Other) const {
  return this == Other || (Parent && Parent->isWithin(Other));
}

const AccessPath *AccessPath::topMember() const {
  return Depth > 1 ? Parent->topMember() : this;
}

std::string AccessPath::name() const {
  std::string Path = Parent ? Parent->name() : "";
  const bool IsCall = Via.Kind == Selector::Accessor;
  if (Via.Name.empty() || (Via.Kind != Selector::Member && !IsCall))
    return Path;
  return Path + (Path.empty() ? "" : ".") + Via.Name.str() +
         (IsCall ? "()" : "");
}

} // namespace lifecycle
