// The facts of one or many translation units, linked.
#pragma once

#include "facts/Facts.h"
#include "program/Namesakes.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/iterator.h"
#include <memory>

namespace lifecycle {

/// A compilation database can hold several programs that define the same
/// symbol, so each look-up takes the referring file, and returns null if it is
/// ambiguous.
class Program {
public:
  explicit Program(std::vector<std::unique_ptr<Unit>> Parts,
                   unsigned Threads = 1);

  const Function *function(const Symbol &Wanted, StringRef From) const;
  /// All the definitions of a function, in whichever program.
  llvm::ArrayRef<const Function *> namesakes(const Symbol &Wanted) const;
  const Class *classOf(const Type *Wanted, StringRef From) const;
  llvm::ArrayRef<const Class *> classesWith(uint64_t Id) const;

  /// Each definition once, however many units include it.
  llvm::ArrayRef<const Function *> functions() const { return Functions; }
  llvm::ArrayRef<const Class *> classes() const { return Classes; }

  /// The nodes of \p F that name a function or a global, call, create or
  /// delete something, declare or assign a variable, or loop. They are a fifth
  /// of a typical body, so a pass over the whole program reads only these.
  auto operationsIn(const Function &F) const {
    return llvm::make_pointee_range(Operations.find(&F)->second);
  }

  /// The initialisers of the globals that \p File defines.
  llvm::ArrayRef<const Function *> initializersIn(StringRef File) const;
  llvm::ArrayRef<const Callee *> overriders(const Symbol &Virtual) const;
  /// Whether any function outside the class \p Owner calls its \p Method.
  bool isCalledOutside(uint64_t Owner, StringRef Method) const;
  /// The functions with no visible body whose first parameter is \p Struct.
  std::vector<const Callee *> unseenFunctionsOf(uint64_t Struct) const;
  /// Whether any unit defines \p Macro, one of the catalogs' version macros.
  bool defines(StringRef Macro) const { return Macros.contains(Macro); }
  /// The occurrences of \p Name in code that did not parse, sorted by location.
  llvm::ArrayRef<Mention> mentionsOf(StringRef Name) const;
  /// Null if the class with this symbol has no such member.
  const Field *fieldOf(uint64_t Class, StringRef Name) const;
  /// The name of the class with this symbol; empty if there is none.
  StringRef classNamed(uint64_t Id) const;

private:
  void indexOperations(unsigned Threads);
  void indexUnseenFunctions();
  void indexOutsideCalls(const Function &Caller);

  std::vector<std::unique_ptr<Unit>> Units;
  std::vector<const Function *> Functions;
  std::vector<const Class *> Classes;
  llvm::DenseMap<const Function *, std::vector<const Node *>> Operations;
  llvm::DenseMap<uint64_t, Namesakes<Function>> FunctionsById;
  llvm::DenseMap<uint64_t, Namesakes<Class>> ClassesById;
  llvm::DenseMap<uint64_t, std::vector<const Callee *>> Overriders;
  llvm::DenseMap<uint64_t, std::vector<const Callee *>> UnseenFunctions;
  llvm::DenseMap<StringRef, std::vector<const Function *>> Initializers;
  llvm::DenseSet<std::pair<uint64_t, StringRef>> OutsideCalls;
  llvm::DenseSet<StringRef> Macros;
  llvm::DenseMap<StringRef, std::vector<Mention>> Mentions;
};

} // namespace lifecycle
