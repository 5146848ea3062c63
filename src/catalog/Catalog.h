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

/// Returns the qualified names that \p Name means in \p File. A name that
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
  /// The entries that match a method by the leading word of its name.
  llvm::ArrayRef<const CallRule *> conventions() const { return Conventions; }

  /// Whether a signal handler must not call it.
  SignalSafety signalSafetyOf(const Callee &Called) const;

  const ResourceType *resourceType(const Type *Of) const;
  const Wrapper *wrapper(const Type *Of) const;
  /// The type that \p Holder holds or points to; null if it does neither.
  const Type *content(const Type *Holder) const;

private:
  void index(std::vector<CallRule> &Rules, const Library &File,
             const Names &Types, const ResourceType *Resource);
  /// Whether \p Name has a library's prefix. If the project itself defines such
  /// a name, its body takes precedence over the catalog.
  bool hasLibraryPrefix(std::string_view Name) const;
  void appendRules(StringRef Name, RuleList &To) const;

  std::deque<Library> Libraries;
  MethodWords Words;
  LibraryHints Hints;
  llvm::StringMap<RuleList> RulesByName;
  std::vector<const CallRule *> Conventions;
  llvm::StringMap<const ResourceType *> ResourceTypes;
  llvm::StringMap<const Wrapper *> Wrappers;
  /// The value is false for functions that only strict mode reports.
  llvm::StringMap<bool> SignalUnsafe;
};

} // namespace lifecycle
