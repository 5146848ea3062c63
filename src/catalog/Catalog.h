// What library calls, library types and method names mean.
#pragma once

#include "catalog/Entries.h"
#include "facts/Facts.h"
#include "facts/LibraryHints.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
#include <deque>

namespace lifecycle {

using RuleList = llvm::SmallVector<const CallRule *, 2>;

/// The full names that \p Name, as \p File spells it, stands for. One that
/// begins with a dot is a method of each of \p Types.
Names expandName(StringRef Name, const Library &File, const Names &Types = {});

enum class SignalSafety : uint8_t { Unlisted, Pedantic, Unsafe };

/// With _FORTIFY_SOURCE, a macro turns a call of syslog into one of
/// __syslog_chk.
StringRef withoutFortify(StringRef Name);

class Catalog {
public:
  /// Holds the built-in libraries.
  Catalog();
  Catalog(const Catalog &) = delete;
  Catalog &operator=(const Catalog &) = delete;

  void add(Library Added);

  const std::deque<Library> &libraries() const { return Libraries; }
  const MethodWords &words() const { return Words; }
  const LibraryHints &hints() const { return Hints; }

  RuleList rulesFor(const Callee &Called) const;
  /// The entries for \p Method of the type \p Receiver or its library bases.
  RuleList rulesFor(const Type &Receiver, StringRef Method) const;
  /// The entries that go by a method's leading word.
  llvm::ArrayRef<const CallRule *> conventions() const { return Conventions; }

  /// Whether a signal handler must not call it.
  SignalSafety signalSafetyOf(const Callee &Called) const;

  const ResourceType *resourceType(const Type *Of) const;
  const Wrapper *wrapper(const Type *Of) const;
  /// What \p Holder holds or points to; null if it is no wrapper or pointer.
  const Type *content(const Type *Holder) const;

private:
  void index(std::vector<CallRule> &Rules, const Library &File,
             const Names &Types, const ResourceType *Resource);
  /// Whether a library's prefix covers \p Name. Where such a name is the
  /// project's own, its body overrules the catalog.
  bool hasLibraryPrefix(std::string_view Name) const;
  void appendRules(StringRef Name, RuleList &To) const;

  std::deque<Library> Libraries;
  MethodWords Words;
  LibraryHints Hints;
  llvm::StringMap<RuleList> RulesByName;
  std::vector<const CallRule *> Conventions;
  llvm::StringMap<const ResourceType *> ResourceTypes;
  llvm::StringMap<const Wrapper *> Wrappers;
  /// False for those that only strict mode reports.
  llvm::StringMap<bool> SignalUnsafe;
};

} // namespace lifecycle
