// The call graph of the whole program, by declaration.
#pragma once

#include "facts/Facts.h"
#include "program/Dependents.h"

namespace lifecycle {

class ProgramIndex;

/// The nodes are symbol ids. A function has edges to everything that it calls
/// or names, a virtual method to its overriders, and a class to its
/// constructors and its destructor.
class CallGraph {
public:
  explicit CallGraph(const ProgramIndex &Index);

  /// The node for an unresolved call in a template: any method with this name.
  static uint64_t anyMethodNamed(StringRef Name);
  /// The node for a reference to a global. \p Id itself is its initialiser.
  static uint64_t nameOfGlobal(uint64_t Id) { return Id ^ 1U; }

  /// Returns \p Called and all their direct and indirect callers.
  SymbolSet callersOf(std::vector<uint64_t> Called) const {
    return Calls.spreadFrom(std::move(Called));
  }
  /// Like callersOf, but follows only calls on `this`.
  SymbolSet callersOnThisOf(std::vector<uint64_t> Called) const {
    return CallsOnThis.spreadFrom(std::move(Called));
  }
  /// Like callersOf, but assumes that creating an object may call any of its
  /// methods, and that naming a global runs its initialiser.
  SymbolSet usersOf(std::vector<uint64_t> Called) const {
    return Uses.spreadFrom(std::move(Called));
  }

  /// The functions that call \p Id, or take its address.
  SymbolSet directCallersOf(uint64_t Id) const {
    LookupLog::note(Lookup::DirectCallers, Id);
    return Calls.directlyOn(Id);
  }
  /// Whether any function calls the method \p Id, or may do so by its \p Name.
  bool isCalled(uint64_t Id, StringRef Name) const {
    SymbolSet Callers = directCallersOf(Id);
    Callers.erase(anyMethodNamed(Name));
    return !Callers.empty() || !directCallersOf(anyMethodNamed(Name)).empty();
  }
  /// Whether some function takes its address, or that of a method which it
  /// overrides.
  bool isCallback(uint64_t Id) const { return hasTrait(Callbacks, Id); }

private:
  void addCall(uint64_t Caller, uint64_t Called);
  void addFunction(const ProgramIndex &Index, const Function &F);
  void addClass(const Class &C);

  Dependents Calls;
  Dependents CallsOnThis;
  Dependents Uses;
  SymbolSet Callbacks;
};

} // namespace lifecycle
