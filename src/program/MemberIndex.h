// Which functions do what to each member and global, whatever the object.
#pragma once

#include "facts/Facts.h"
#include "program/Lookups.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/BitmaskEnum.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"

namespace lifecycle {

LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

class ProgramIndex;

/// An action by which other code might meet an obligation on an access path.
enum class Action : uint8_t { End, Wait, Write, Wake };

/// A set of things that a function does to a member, a global or a local.
enum class AccessKind : uint16_t {
  None = 0,
  End = 1U << 0,
  Wait = 1U << 1,
  Write = 1U << 2,
  Wake = 1U << 3,
  Start = 1U << 4,
  /// Destroys what it holds.
  Drop = 1U << 5,
  /// Lets it escape, so that it may be changed through an alias.
  LetOut = 1U << 6,
  /// Changes a part of it, or calls one of the project's methods on it.
  Enter = 1U << 7,
  /// Adds an element to it.
  Insert = 1U << 8,
  /// Calls it, or a part of it.
  Invoke = 1U << 9,
  /// Returns it. What a caller does with the result is recorded for the caller.
  Return = 1U << 10,
  LLVM_MARK_AS_BITMASK_ENUM(Return)
};

inline bool hasAny(AccessKind Set, AccessKind Wanted) {
  return (Set & Wanted) != AccessKind::None;
}
/// Returns the kinds of access that may perform \p A.
AccessKind waysTo(Action A);

struct MemberName {
  /// Without template arguments. Empty for a global, or where it is not known.
  StringRef Class;
  /// Empty for the object itself, as an instance of its library base.
  StringRef Name;
};

inline void noteLookup(Lookup::Form Kind, MemberName Member,
                       AccessKind Wanted) {
  LookupLog::note(Kind, static_cast<uint64_t>(Wanted), Member.Class,
                  Member.Name);
}

struct MemberUse {
  const Function *By = nullptr;
  Location At;
  StringRef Class;
  AccessKind Does = AccessKind::None;
};

/// Accesses that only read are not indexed.
class MemberIndex {
public:
  explicit MemberIndex(const ProgramIndex &Index);

  /// The uses that do any of \p Wanted, one for each function.
  std::vector<MemberUse> usesOf(MemberName Member, AccessKind Wanted) const;

private:
  using UsesByClass =
      llvm::SmallMapVector<StringRef, std::vector<MemberUse>, 2>;
  llvm::DenseMap<StringRef, UsesByClass> ByName;
};

} // namespace lifecycle
