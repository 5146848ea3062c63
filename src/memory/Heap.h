// All places of one subject, and what they hold.
#pragma once

#include "memory/Value.h"
#include "program/ProgramIndex.h"
#include "program/Subject.h"

namespace lifecycle {

/// It ignores order: a place holds all that is ever stored in it.
class Heap {
public:
  Heap(const ProgramIndex &Index, const Subject &Judged);

  Place *self() const { return Self; }
  Place *newRoot(Place::Origin Origin, const Type *Declared,
                 StringRef Name = {});
  /// Null beyond the depth that is followed.
  Place *child(Place *Parent, Selector Via, const Type *Declared);
  bool hasCutPaths() const { return CutPaths; }
  void merge(Place *From, Place *Into);

  /// The objects that \p Slot is, or refers to.
  static Value load(Place *Slot);
  Value member(const Value &Object, Selector Via, const Type *Declared);
  Value elementOf(const Value &Container);
  /// A map keeps a handle that is its key, as it does one that is its value.
  void addKey(const Value &Container, const Value &Key);
  /// The handles that are keys of the map around \p Entry, or else the entry.
  Value keyOf(const Value &Entry);
  void storeIn(Place *Slot, const Value &From);

  /// Whether the root holds \p P by value or through pointers that it filled.
  bool isOwned(const Place *P) const;
  const Class *classOf(const Type *T) const {
    return Index.Facts.classOf(T, Home);
  }
  /// The classes that the object at \p Object is known to have.
  llvm::SmallVector<const Class *, 1> classesAt(Place *Object) const;

  void beginPass() {
    ++Pass;
    Learnt = false;
  }
  unsigned pass() const { return Pass; }
  /// Notes whether a link is new, so that earlier code may have missed it.
  void learn(bool IsNew) { Learnt |= IsNew; }
  bool learntInThisPass() const { return Learnt; }

private:
  void homeAllocations(Place *Pointer);
  bool isRecursive(const Place &Parent, Selector Via,
                   const Type *Declared) const;

  const ProgramIndex &Index;
  const Catalog &Libraries;
  StringRef Home;
  std::deque<Place> All;
  Place *Self;
  unsigned Pass = 0;
  bool Learnt = false;
  bool CutPaths = false;
};

} // namespace lifecycle
