// Objects, as paths from the analysed object, a global or a local.
#pragma once

#include "catalog/Entries.h"
#include "facts/Facts.h"
#include "memory/Selector.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/SmallVector.h"
#include <optional>

namespace lifecycle {

struct Callable;
class AccessPath;
using AccessPathList = llvm::SmallVector<AccessPath *, 1>;

template <typename List, typename Item>
bool addOnce(List &To, const Item &New) {
  if (llvm::is_contained(To, New))
    return false;
  To.push_back(New);
  return true;
}

/// Keeps the first of each access path. Unlike a series of addOnce calls, this
/// takes linear time, which matters for a void pointer with many targets.
inline void removeDuplicates(AccessPathList &Paths) {
  if (Paths.size() < 2)
    return;
  llvm::SmallPtrSet<const AccessPath *, 8> Seen;
  llvm::erase_if(Paths,
                 [&](const AccessPath *P) { return !Seen.insert(P).second; });
}

/// A pointer, a smart pointer and an optional are the same access path as their
/// content. An object that is moved into an access path is merged with it, so
/// that earlier events on the object also apply to the destination.
class AccessPath {
public:
  enum Origin : uint8_t {
    /// The object whose lifecycle is being analysed.
    Analyzed,
    Global,
    /// A temporary or a heap object that has not been stored anywhere yet.
    Fresh,
    /// A local variable of class type.
    Variable,
    /// Passed in from code that is not being followed.
    External,
  };

  /// The access path that this one has been merged with, or else itself.
  AccessPath *representative() {
    AccessPath *Now = this;
    while (Now->MergedInto)
      Now = Now->MergedInto;
    return Now;
  }
  const AccessPath &root() const { return Parent ? Parent->root() : *this; }
  Origin origin() const { return root().RootOrigin; }
  bool inRoot() const { return origin() == Analyzed; }
  bool isMemberOrGlobal() const { return origin() <= Global; }
  /// Whether it is a global or a part of one, owned by the root or not.
  bool isStatic() const {
    return origin() == Global || topMember()->Definition != nullptr;
  }
  /// Whether it is more than plain data.
  bool holdsHandleOrLink() const { return IsHandle || Linked; }
  /// Whether it is \p Other, or a part of it.
  bool isWithin(const AccessPath *Other) const;
  bool hasPart(Selector Part) const { return Children.count(Part) != 0; }
  /// The member of the root that it is a part of.
  const AccessPath *topMember() const;
  /// The path as a programmer would write it: "janitor_.worker_".
  std::string name() const;

  AccessPath *Parent = nullptr;
  Selector Via;
  unsigned Depth = 0;
  Origin RootOrigin = Fresh;
  const Type *Declared = nullptr;
  llvm::MapVector<Selector, AccessPath *> Children;

  /// The objects that it refers to but that have access paths of their own.
  AccessPathList PointsTo;
  llvm::SmallVector<const Callable *, 0> Callables;
  llvm::SmallVector<int64_t, 1> Constants;
  std::optional<int64_t> Initial;
  /// The classes that have been constructed here.
  llvm::SmallVector<const Type *, 1> Constructed;
  /// The event loop, context or emitter that it is attached to.
  AccessPath *AttachedTo = nullptr;
  /// The objects that its destructor destroys, though they are not its members.
  AccessPathList Adopted;
  /// The resource type of the library call that returned its object.
  const ResourceType *CreatedAs = nullptr;
  /// For a global that the root owns, its initialiser.
  const Function *Definition = nullptr;
  /// It is a local variable of the function that is the root.
  bool IsRootsLocal = false;
  /// For a container's element: the objects are not in insertion order.
  bool IsShuffled = false;
  /// Its object is moved or swapped out, so it may also name a later object.
  bool IsMovedFrom = false;
  /// It is given a value that is not one of its Constants.
  bool HoldsUnknown = false;
  /// Its object came from code that is not being followed.
  bool Borrowed = false;
  /// Its object was made by the code that is being followed.
  bool Created = false;
  /// A resource has been started on it.
  bool IsHandle = false;
  /// Another shared or weak pointer refers to its object.
  bool Shared = false;
  /// Some part of it refers to another object, or holds a callback.
  bool Linked = false;

private:
  friend class Heap;
  AccessPath *MergedInto = nullptr;
};

} // namespace lifecycle
