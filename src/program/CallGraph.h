// Which functions may lead to which others, by declaration.
#pragma once

#include "facts/Facts.h"
#include "program/Dependents.h"

namespace lifecycle {

class ProgramIndex;

/// The nodes are the ids of symbols. A function leads to all that it calls or
/// names, a virtual method to its overriders, and a class to its constructors
/// and its destructor.
class CallGraph {
public:
  explicit CallGraph(const ProgramIndex &Index);

  /// In a template, a call may be of any method that has the name.
  static uint64_t anyMethodNamed(StringRef Name);
  /// The node for naming a global. Its own id stands for its initialiser.
  static uint64_t nameOfGlobal(uint64_t Id) { return Id ^ 1U; }

  /// \p Called, and all that may lead to one of them.
  SymbolSet callersOf(std::vector<uint64_t> Called) const {
    return Calls.spreadFrom(std::move(Called));
  }
  /// The same, only by calls on the caller's own object.
  SymbolSet callersOnThisOf(std::vector<uint64_t> Called) const {
    return CallsOnThis.spreadFrom(std::move(Called));
  }
  /// The same as callersOf, if whoever makes an object may call any of its
  /// methods, and whoever names a global runs its initialiser.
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
