// One step of a path, from an object to a part of it.
#pragma once

#include "llvm/ADT/DenseMapInfo.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/StringRef.h"

namespace lifecycle {

struct Selector {
  enum Form : uint8_t {
    /// A data member; for a root, the global of that name.
    Member,
    /// Any one element of a container.
    Element,
    /// The objects passed to an unseen constructor, or to a library, to keep.
    Kept,
    /// The named class's subobject, which must be alive for a virtual call.
    DerivedPart,
    /// The callbacks that are attached to the named signal.
    Signal,
    /// A library's process-wide object of the named kind.
    Implicit,
    /// The entry registered under the key Name; any entry if Name is empty.
    Key,
    /// The object returned by the named method, whose body is not visible.
    Accessor,
  };
  Form Kind = Member;
  llvm::StringRef Name;
  /// Tells apart variables of the same name.
  unsigned Ordinal = 0;

  static Selector member(llvm::StringRef Name) { return {Member, Name}; }
  bool operator==(const Selector &) const = default;
};

inline constexpr Selector AnyElement{Selector::Element, {}};
inline constexpr Selector AnyKey{Selector::Key, {}};
inline constexpr Selector HandedIn{Selector::Kept, {}};

} // namespace lifecycle

template <> struct llvm::DenseMapInfo<lifecycle::Selector> {
  using Selector = lifecycle::Selector;
  using OfName = DenseMapInfo<StringRef>;

  static Selector getEmptyKey() {
    return Selector::member(OfName::getEmptyKey());
  }
  static Selector getTombstoneKey() {
    return Selector::member(OfName::getTombstoneKey());
  }
  static unsigned getHashValue(const Selector &Key) {
    return OfName::getHashValue(Key.Name) + Key.Kind;
  }
  static bool isEqual(const Selector &A, const Selector &B) {
    return A.Kind == B.Kind && A.Ordinal == B.Ordinal &&
           OfName::isEqual(A.Name, B.Name);
  }
};
