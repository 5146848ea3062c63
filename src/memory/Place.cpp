#include "memory/Place.h"

namespace lifecycle {

bool Place::isWithin(const Place *Other) const {
  return this == Other || (Parent && Parent->isWithin(Other));
}

const Place *Place::topMember() const {
  return Depth > 1 ? Parent->topMember() : this;
}

std::string Place::name() const {
  std::string Path = Parent ? Parent->name() : "";
  const bool IsCall = Via.Kind == Selector::Accessor;
  if (Via.Name.empty() || (Via.Kind != Selector::Member && !IsCall))
    return Path;
  return Path + (Path.empty() ? "" : ".") + Via.Name.str() +
         (IsCall ? "()" : "");
}

} // namespace lifecycle
