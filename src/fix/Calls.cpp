#include "fix/Calls.h"
#include "fix/Routine.h"
#include "program/NodeQueries.h"

namespace lifecycle {

static bool callsProject(const Node &N) {
  return N.Target && N.Kind != Node::Global && !N.Target->InLibrary;
}

static bool does(const ProgramIndex &Index, const Node &N, Effect Wanted) {
  return N.Target && N.Kind != Node::Global &&
         llvm::any_of(Index.rulesFor(*N.Target), [&](const CallRule *Rule) {
           return hasAny(Rule->Does, Wanted);
         });
}

bool mayRun(const RootModel &Model, std::vector<const Node *> Nodes,
            NodeFilter Matches) {
  llvm::DenseSet<const Function *> Followed;
  while (!Nodes.empty()) {
    const Node &N = *Nodes.back();
    Nodes.pop_back();
    if (N.Kind == Node::Invoke || Matches(N))
      return true;
    if (!callsProject(N))
      continue;
    const Function *F =
        Model.Index.Facts.function(N.Target->Target, Model.Analyzed.home());
    if (!F || N.Target->IsVirtual)
      return true;
    if (Followed.insert(F).second)
      forEachNode(F->Body, [&](const Node &Part) { Nodes.push_back(&Part); });
  }
  return false;
}

bool mayLock(const RootModel &Model, const Resource &Work) {
  // Scan the bodies too: the steps omit calls that do not involve the root.
  llvm::DenseSet<const Function *> Run;
  std::vector<const Node *> Nodes;
  const auto LocksOrCollects = [&](const Step &S) {
    for (const Function *F : Routine::around(S))
      if (Run.insert(F).second)
        forEachNode(F->Body, [&](const Node &N) { Nodes.push_back(&N); });
    return S.does(Effect::Lock);
  };
  return Work.findInBody(LocksOrCollects, /*WithPosted=*/true) ||
         Nodes.empty() || mayRun(Model, std::move(Nodes), [&](const Node &N) {
           return does(Model.Index, N, Effect::Lock);
         });
}

namespace {

/// Finds the functions that hold a mutex at some point.
class LockFinder {
public:
  explicit LockFinder(const ProgramIndex &Index) : Index(Index) {}

  bool holdsLock(const Function &F) { return hasGuard(F) || takesLock(F); }

private:
  bool hasGuard(const Function &F) const {
    return llvm::any_of(F.Locals, [&](const Variable &Local) {
      const Wrapper *Kind = Index.Libraries.wrapper(Local.Declared);
      return Kind && Kind->Holds == Wrapper::Lock;
    });
  }

  bool takesLock(const Function &F) {
    bool Found = false;
    forEachNode(F.Body, [&](const Node &N) {
      Found = Found || does(Index, N, Effect::Lock) ||
              (callsProject(N) &&
               llvm::any_of(Index.Facts.namesakes(N.Target->Target),
                            [&](const Function *G) { return keepsLock(*G); }));
    });
    return Found;
  }

  /// Whether \p F returns with a mutex held, as a guard's constructor does.
  bool keepsLock(const Function &F) {
    if (const auto [Known, IsNew] = Keeps.try_emplace(&F, false); !IsNew)
      return Known->second;
    bool Unlocks = hasGuard(F);
    forEachNode(F.Body, [&](const Node &N) {
      Unlocks |= does(Index, N, Effect::Unlock);
    });
    const bool Result = !Unlocks && takesLock(F);
    return Keeps[&F] = Result;
  }

  const ProgramIndex &Index;
  llvm::DenseMap<const Function *, bool> Keeps;
};

} // namespace

bool mayBeCalledUnderLock(const RootModel &Model, const Symbol &Called) {
  LockFinder Finder(Model.Index);
  for (const uint64_t Caller : Model.Index.modRef().callersOf(Called.Id))
    for (const Function *F : Model.Index.Facts.namesakes({Caller, {}}))
      if (Caller != Called.Id && Finder.holdsLock(*F))
        return true;
  return false;
}

bool mayBeCalledWith(const RootModel &Model, const AccessPath &Mutex,
                     const Function &Called) {
  const auto NamesMutex = [&](const Node &N) {
    return N.Kind == Node::Global
               ? N.Target->Name == Mutex.Via.Name
               : N.Kind == Node::Field && N.Name == Mutex.Via.Name;
  };
  const auto UsesMutex = [&](const Node &N) {
    return N.Kind != Node::Init && llvm::any_of(N.Children, NamesMutex);
  };
  for (const uint64_t Caller : Model.Index.modRef().callersOf(Called.Self.Id))
    for (const Function *F : Model.Index.Facts.namesakes({Caller, {}}))
      if (F != &Called && anyNode(F->Body, UsesMutex))
        return true;
  return false;
}

} // namespace lifecycle
