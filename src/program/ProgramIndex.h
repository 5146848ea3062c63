// Information about the whole program, which is computed once for all roots.
#pragma once

#include "catalog/MethodNames.h"
#include "program/ModRefSummaries.h"
#include "program/Registries.h"
#include "program/Settings.h"
#include "program/StoredCallables.h"
#include "program/TokenPairs.h"
#include <deque>

namespace lifecycle {

/// Queries are memoised, so each thread needs its own copy.
class ProgramIndex {
public:
  ProgramIndex(const Program &Facts, const Settings &Options,
               unsigned Threads = 1);

  /// Runs \p Passes in any order. Each is given the index that it may query,
  /// which is this one or a copy.
  void runInParallel(
      llvm::ArrayRef<llvm::function_ref<void(const ProgramIndex &)>> Passes)
      const;

  /// The catalog's entries for a call, by its name or else by convention.
  const RuleList &rulesFor(const Callee &Called) const;
  /// Whether \p F, or anything that it may call, starts a resource.
  bool mayStart(const Function &F) const { return mayStart(F.Self.Id); }
  bool mayStart(const Class &C) const { return mayStart(C.Self->Class.Id); }
  bool mayStart(uint64_t Id) const { return hasTrait(Starters, Id); }
  bool mayHandleSignals(const Symbol &Function) const {
    return hasTrait(SignalHandlers, Function.Id);
  }
  /// Whether \p Called, whose body is visible, may set up signal handling.
  bool mayHook(const Callee &Called) const;
  /// Like mayHook, for any method of any class that has this name.
  bool mayHookByName(StringRef Method) const;
  std::vector<const Function *> initializersNaming(uint64_t Global) const;

  /// Whether it is more than plain data: it holds, or acts on, a resource, an
  /// atomic or a callback. A method counts as its class does.
  bool isLive(const Type *T) const;
  bool isLive(const Function &F) const {
    return isLive(F.Owner != 0 ? F.Owner : F.Self.Id);
  }
  bool isLive(uint64_t Id) const { return hasTrait(Live, Id); }
  /// Calls \p Visit on \p C and its bases, nearest first, until it returns
  /// true.
  bool anyInHierarchy(const Class &C,
                      llvm::function_ref<bool(const Class &)> Visit) const;
  /// Returns the first matching method of \p In or its bases, nearest first.
  const Method *
  findMethod(const Class &In,
             llvm::function_ref<bool(const Method &)> Matches) const;
  /// Returns the declaring class and the field, or nulls if there is none.
  std::pair<const Class *, const Field *> findField(const Class &In,
                                                    StringRef Name) const;
  /// Whether \p C has a pure virtual method that it does not override.
  bool isAbstract(const Class &C) const;
  bool declaresMethod(const Type *Of, const Names &Words) const;
  /// Whether a static method of \p C returns a single instance, a static local.
  bool isSingleton(const Class &C) const;
  /// Whether \p F throws, itself or in a helper of its own file.
  bool throws(const Function &F) const;
  /// Whether every call of \p F ends the process, though it is not declared so.
  bool alwaysExits(const Function &F) const;
  /// Whether \p F itself makes a call that blocks.
  bool blocks(const Function &F) const;

  MethodRole roleOf(const Callee &Method) const;
  /// The role of a method of another object. If its name has none, it ends the
  /// object's work if it joins a member, and it starts that work if it starts
  /// something in a class that has such a method.
  MethodRole roleInPart(const Callee &Called) const;
  /// The role of \p F as an entry point of a struct or a module.
  MethodRole roleOf(const Function &F) const {
    return parseFunctionName(F.Name, Libraries.words()).Role;
  }
  /// Whether the name of \p Called suggests that it ends something.
  bool mayEnd(const Callee &Called) const;
  /// Whether \p Called is known by its name not to end anything: its class has
  /// a recognised start method, and its own name does not suggest an end.
  bool isPlain(const Callee &Called) const;

  /// Whether \p Called is the project's, and no body that it may run is
  /// visible.
  bool isUnseen(const Callee &Called) const;
  const CallGraph &calls() const { return *Calls; }
  const StoredCallables &storedCallables() const { return *Stored; }
  const TokenPairs &tokenPairs() const { return *Tokens; }
  const MemberIndex &members() const { return *Members; }
  const Registries &registries() const { return *Lists; }
  const ModRefSummaries &modRef() const { return *Prints; }

  const Program &Facts;
  const Settings &Options;
  const Catalog &Libraries;

private:
  bool follows(const CallRule &Convention, const Callee &Called) const;
  SymbolSet findCallers(Effect Wanted) const;
  SymbolSet findLive() const;
  void findHookingMethods();

  mutable llvm::DenseMap<const Callee *, const RuleList *> Rules;
  mutable std::deque<RuleList> RuleLists;
  mutable llvm::StringMap<MethodRole> Roles;
  mutable llvm::DenseMap<const Callee *, bool> Enders;
  mutable llvm::DenseMap<const Type *, bool> PlainInterfaces;
  unsigned Threads;
  SymbolSet Starters;
  SymbolSet SignalHandlers;
  SymbolSet Live;
  llvm::DenseSet<StringRef> HookingMethods;
  std::shared_ptr<const TokenPairs> Tokens;
  std::shared_ptr<const CallGraph> Calls;
  std::shared_ptr<const StoredCallables> Stored;
  std::shared_ptr<const MemberIndex> Members;
  std::shared_ptr<const ModRefSummaries> Prints;
  std::shared_ptr<const Registries> Lists;
};

} // namespace lifecycle
