// Objects, as paths from the analysed object, a global or a local.
#pragma once

#include "catalog/Catalog.h"
#include "facts/Facts.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallVector.h"
#include <optional>

namespace lifecycle {

struct Callable;
class Place;
using PlaceList = llvm::SmallVector<Place *, 1>;

/// The step from a container to any one of its elements.
inline constexpr llvm::StringLiteral AnyElement = "[]";
/// The step to what an unseen constructor, or a library, was given to keep.
inline constexpr llvm::StringLiteral HandedIn = "<handed in>";
/// With a class's name, the step to that class's part of the object: what a
/// virtual call needs to be alive.
inline constexpr llvm::StringLiteral DerivedPart = "^";

template <typename List, typename Item> bool addOnce(List &To, Item New) {
  if (llvm::is_contained(To, New))
    return false;
  To.push_back(New);
  return true;
}

/// A pointer, a smart pointer and an optional are the same place as their
/// content. An object that is moved into a place is merged with it, so that
/// what happened to the object before counts for its new home.
class Place {
public:
  enum Origin : uint8_t {
    /// The object whose lifecycle is judged.
    Subject,
    Global,
    /// A temporary or a heap object, with no home yet.
    Fresh,
    /// A local variable of class type.
    Variable,
    /// Handed in from code that is not being followed.
    External,
  };

  /// The place that this one has been merged with, or else itself.
  Place *current() {
    Place *Now = this;
    while (Now->MergedInto)
      Now = Now->MergedInto;
    return Now;
  }
  const Place &root() const { return Parent ? Parent->root() : *this; }
  Origin origin() const { return root().RootOrigin; }
  bool inSubject() const { return origin() == Subject; }
  bool isLasting() const { return origin() <= Global; }
  /// Whether it is more than plain data.
  bool matters() const { return IsHandle || Linked; }
  /// Whether it is \p Other, or a part of it.
  bool isWithin(const Place *Other) const;
  /// The member of the root that it is a part of.
  const Place *topMember() const;
  /// The path as a programmer would write it: "janitor_.worker_".
  std::string name() const;

  Place *Parent = nullptr;
  StringRef Step;
  unsigned Depth = 0;
  Origin RootOrigin = Fresh;
  const Type *Declared = nullptr;
  llvm::MapVector<StringRef, Place *> Children;

  /// The objects, with homes of their own, that it refers to.
  PlaceList PointsTo;
  llvm::SmallVector<const Callable *, 0> Callables;
  llvm::SmallVector<int64_t, 1> Constants;
  std::optional<int64_t> Initial;
  /// The classes that have been constructed here.
  llvm::SmallVector<const Type *, 1> Constructed;
  /// The event loop, context or emitter that it is attached to.
  Place *Source = nullptr;
  /// The objects that it destroys as it dies, though they are not its members.
  PlaceList Adopted;
  /// The resource whose call returned its object.
  const ResourceType *Maker = nullptr;
  /// Its object came from code that is not being followed.
  bool Borrowed = false;
  /// Its object was made by the code that is being followed.
  bool Created = false;
  /// A resource has been started on it.
  bool IsHandle = false;
  /// Something else holds a share in its object.
  bool Shared = false;
  /// Some part of it refers to another object, or holds a callback.
  bool Linked = false;

private:
  friend class Heap;
  Place *MergedInto = nullptr;
};

/// All places of one analysis.
class Heap {
public:
  explicit Heap(const Catalog &Libraries) : Libraries(Libraries) {}

  Place *newRoot(Place::Origin Origin, const Type *Declared,
                 StringRef Name = {});
  /// Null beyond the depth that is followed.
  Place *child(Place *Parent, StringRef Step, const Type *Declared);
  void merge(Place *From, Place *Into);
  /// Whether the root holds \p P by value or through pointers that it filled.
  bool isOwned(const Place *P) const;

private:
  bool isRecursive(const Place &Parent, StringRef Step,
                   const Type *Declared) const;

  const Catalog &Libraries;
  std::deque<Place> Places;
};

} // namespace lifecycle
