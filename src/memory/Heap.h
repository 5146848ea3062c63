// All access paths of one root, and what they hold.
#pragma once

#include "memory/Value.h"
#include "program/AnalysisRoot.h"
#include "program/ProgramIndex.h"

namespace lifecycle {

/// Flow-insensitive: an access path holds everything that is ever stored in it.
class Heap {

public:
  Heap(const ProgramIndex &Index, const AnalysisRoot &Analyzed);

  AccessPath *self() const { return Self; }
  AccessPath *newRoot(AccessPath::Origin Origin, const Type *Declared,
                      StringRef Name = {});
  /// Returns null if the path would exceed the depth limit.
  AccessPath *child(AccessPath *Parent, Selector Via, const Type *Declared);
  /// A new member of the root, for a global or a local that it owns.
  AccessPath *newVariable(StringRef Name, const Type *Declared);
  /// Records that the root's local variable \p Declared holds \p Object.
  void declareLocal(AccessPath *Object, const Variable &Declared);
  /// Makes each local's object a member of the root, unless it moved elsewhere.
  void adoptLocals();
  bool hasCutPaths() const { return CutPaths; }
  void merge(AccessPath *From, AccessPath *Into);

  /// The objects that \p Slot is, or refers to.
  static Value load(AccessPath *Slot);
  Value member(const Value &Object, Selector Via, const Type *Declared);
  /// In C, a pointer to a struct is also one to its first member.
  AccessPath *viewAs(AccessPath *Object, uint64_t Struct);
  Value elementOf(const Value &Container);
  /// Records a handle used as a map key: the map holds it, as it does a value.
  void addKey(const Value &Container, const Value &Key);
  /// The handles that are keys of the map containing \p Entry, or else
  /// \p Entry.
  Value keyOf(const Value &Entry);
  void storeIn(AccessPath *Slot, const Value &From);

  /// The function that was stored last in a part of \p Whole, if one was.
  std::optional<Value> lastFunctionIn(AccessPath *Whole) const;

  /// Whether the root holds \p P by value, or by pointers to objects it
  /// created.
  bool isOwned(const AccessPath *P) const;
  const Class *classOf(const Type *T) const {
    return Index.Facts.classOf(T, Home);
  }
  /// The classes that the object at \p Object is known to have.
  llvm::SmallVector<const Class *, 1> classesAt(AccessPath *Object) const;

  void beginPass() {
    ++Pass;
    HasLearnt = false;
  }
  unsigned pass() const { return Pass; }
  /// Records whether a link is new, so that earlier code may have missed it.
  void learn(bool IsNew) { HasLearnt |= IsNew; }
  bool learntInThisPass() const { return HasLearnt; }

private:
  void homeAllocations(AccessPath *Pointer);
  bool isRecursive(const AccessPath &Parent, Selector Via,
                   const Type *Declared) const;

  const ProgramIndex &Index;
  const Catalog &Libraries;
  StringRef Home;
  std::deque<AccessPath> All;
  AccessPath *Self;
  llvm::MapVector<AccessPath *, const Variable *> Locals;
  /// The last function stored in each slot, with the store's sequence number.
  llvm::DenseMap<const AccessPath *, std::pair<size_t, Value>> LastFunctions;
  size_t FunctionStores = 0;
  unsigned Pass = 0;
  bool HasLearnt = false;
  bool CutPaths = false;
};

} // namespace lifecycle
