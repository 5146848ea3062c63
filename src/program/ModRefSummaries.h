// What a function, with all that it may call, can do to members.
#pragma once

#include "program/CallGraph.h"
#include "program/MemberIndex.h"
#include <map>
#include <mutex>
#include <optional>

namespace lifecycle {

/// A mod/ref summary knows classes but not objects, so it can only rule things
/// out. Functions are identified by symbol id, and a virtual method includes
/// its overriders. This class is thread-safe.
class ModRefSummaries {
public:
  ModRefSummaries(const ProgramIndex &Index, const MemberIndex &Members);

  /// A method without a body may do anything to the members of its class.
  const SymbolSet &accessorsOf(MemberName Member, AccessKind Wanted) const;
  bool mayAccess(uint64_t Function, MemberName Member,
                 AccessKind Wanted) const {
    return accessorsOf(Member, Wanted).contains(Function);
  }
  /// Like accessorsOf, but only for accesses to the member of `this`.
  const SymbolSet &ownAccessorsOf(MemberName Member, AccessKind Wanted) const;
  bool mayAccessOwn(uint64_t Method, MemberName Member,
                    AccessKind Wanted) const {
    return ownAccessorsOf(Member, Wanted).contains(Method);
  }

  /// Returns \p Called and all its direct and indirect callers.
  const SymbolSet &callersOf(uint64_t Called) const;
  bool mayCall(uint64_t Function, uint64_t Called) const {
    return callersOf(Called).contains(Function);
  }
  const SymbolSet &namersOf(uint64_t Global) const;
  bool mayName(uint64_t Function, uint64_t Global) const {
    return namersOf(Global).contains(Function);
  }

  /// Whether it may start, end or block on a resource.
  bool mayAct(uint64_t Function) const { return hasTrait(Actors, Function); }
  /// Whether it may block, or loop until a flag changes.
  bool mayStall(uint64_t Function) const {
    return hasTrait(Stallers, Function);
  }
  /// Whether it may lead to a function of the project that has no body.
  bool mayCallUnseen(uint64_t Function) const {
    return hasTrait(ReachUnseen, Function);
  }
  /// A method of \p Class that has no body and is not const, or null.
  const Callee *findUnseenMethod(StringRef Class) const;
  /// Whether a method without a body is private, and no visible code names it.
  /// Only another method without a visible body could call it.
  bool isStale(const Method &Unseen) const;
  bool isNamedButUnseen(uint64_t Function) const {
    return hasTrait(NamedButUnseen, Function);
  }

private:
  struct Seeds {
    std::vector<uint64_t> Unseen;
    std::vector<uint64_t> Acting;
    std::vector<uint64_t> Stalling;
  };

  void addCalls(const ProgramIndex &Index, const Function &F, Seeds &Found);
  void addMethods(const ProgramIndex &Index, const Class &C);

  const MemberIndex &Members;
  const CallGraph &Calls;
  SymbolSet ReachUnseen;
  SymbolSet NamedButUnseen;
  SymbolSet Actors;
  SymbolSet Stallers;
  llvm::DenseMap<StringRef, std::vector<const Callee *>> UnseenMethods;

  mutable std::mutex Guard;
  mutable std::map<std::tuple<std::string, std::string, AccessKind>, SymbolSet>
      Accessors, OwnAccessors;
  mutable std::map<uint64_t, SymbolSet> CallersOf;
};

} // namespace lifecycle
