#include "program/Roots.h"
#include "program/LocalClients.h"
#include "program/NodeQueries.h"
#include "program/StructsAndModules.h"
#include "llvm/ADT/SetVector.h"

namespace lifecycle {

static bool anyRule(const ProgramIndex &Index, const Node &N,
                    llvm::function_ref<bool(const CallRule *)> Matches) {
  return N.Target && N.Kind != Node::Global &&
         llvm::any_of(Index.rulesFor(*N.Target), Matches);
}

static bool startsThread(const CallRule *Rule) {
  return hasAny(Rule->Does, Effect::Start) &&
         Rule->Resource->Runs == RunsOn::OwnThread &&
         Rule->Handle.Kind == Operand::Out;
}

static bool isThread(const ProgramIndex &Index, const Type *T) {
  const ResourceType *Of = Index.Libraries.resourceType(T);
  return Of && Of->Runs == RunsOn::OwnThread;
}

/// The classes and structs that contain a thread, at any depth.
static SymbolSet findThreadHolders(const ProgramIndex &Index) {
  Dependents Holders;
  std::vector<uint64_t> Direct;
  for (const Class *C : Index.Facts.classes()) {
    const auto Hold = [&](const Type *Part) {
      const Type *Held = heldBy(Index.Libraries, Part);
      if (isThread(Index, Held))
        Direct.push_back(C->Self->Class.Id);
      else if (Held && Part->Shape != Type::Pointer)
        Holders.depend(C->Self->Class.Id, Held->Class.Id);
    };
    llvm::for_each(C->Bases, Hold);
    for (const Field &Member : C->Fields)
      Hold(Member.Declared);
  }
  // A raw handle such as pthread_t is recognised by the call that writes it.
  for (const Function *F : Index.Facts.functions())
    for (const Node &N : Index.Facts.operationsIn(*F)) {
      if (anyRule(Index, N, startsThread))
        for (const Node &Argument : N.Children)
          if (Argument.Kind == Node::Field && Argument.Number != 0)
            Direct.push_back(Argument.Number);
    }
  return Holders.spreadFrom(std::move(Direct));
}

static void addLocals(const ProgramIndex &Index,
                      std::vector<AnalysisRoot> &To) {
  const SymbolSet Holders = findThreadHolders(Index);
  SymbolSet Launchers;
  for (const Function *F : Index.Facts.functions())
    if (Index.mayStart(*F) &&
        llvm::any_of(Index.Facts.operationsIn(*F), [&](const Node &N) {
          return anyRule(Index, N, startsThread);
        }))
      Launchers.insert(F->Self.Id);
  for (const Function *F : Index.Facts.functions()) {
    if (F->Kind != Function::Ordinary || !Index.mayStart(*F))
      continue;
    const auto IsLocalObject = [&](const Node &N) {
      const Type *Declared =
          N.Kind == Node::Local ? F->Locals[N.Number].Declared : nullptr;
      return Declared && Declared->Shape == Type::Object && Declared->Class;
    };
    const auto MakesWork = [&](const Node &N) {
      if (N.Kind == Node::Call && Launchers.contains(N.Target->Target.Id))
        return llvm::any_of(llvm::drop_begin(N.Children), IsLocalObject);
      if (N.Kind != Node::Let)
        return anyRule(Index, N, startsThread);
      const Type *Declared = F->Locals[N.Number].Declared;
      const Type *Held = heldBy(Index.Libraries, Declared);
      return Held &&
             (Declared->Shape != Type::Pointer ||
              N.Children.front().Kind == Node::New) &&
             (isThread(Index, Held) || Holders.contains(Held->Class.Id));
    };
    if (F->Locals.size() == F->Parameters)
      continue;
    const bool HasWork = llvm::any_of(Index.Facts.operationsIn(*F), MakesWork);
    if (HasWork || opensLocalClient(Index, *F))
      To.emplace_back(*F, Owner::Locals).OnlyOpens = !HasWork;
  }
}

/// Also adds callers of sigaction wrappers, as they supply the signal or
/// handler.
static void addInstallers(const ProgramIndex &Index,
                          std::vector<AnalysisRoot> &To) {
  const auto Installs = [&](const Node &N) {
    return anyRule(Index, N, [](const CallRule *Rule) {
      return hasAny(Rule->Does, Effect::InSignal);
    });
  };
  SymbolSet Wrappers;
  for (const Function *F : Index.Facts.functions())
    if (F->Parameters != 0 && Index.mayHandleSignals(F->Self) &&
        llvm::any_of(Index.Facts.operationsIn(*F), Installs))
      Wrappers.insert(F->Self.Id);
  const auto InstallsOrWraps = [&](const Node &N) {
    return Installs(N) ||
           (N.Kind == Node::Call && Wrappers.contains(N.Target->Target.Id));
  };
  for (const Function *F : Index.Facts.functions())
    if (F->Kind == Function::Ordinary && Index.mayHandleSignals(F->Self) &&
        llvm::any_of(Index.Facts.operationsIn(*F), InstallsOrWraps))
      To.emplace_back(*F, Owner::Installer);
}

/// If several files define the methods of \p C, returns those whose version
/// starts something: variants for other targets count, but a test's fake does
/// not.
static std::vector<StringRef> findRivalSources(const ProgramIndex &Index,
                                               const Class &C) {
  const auto Starts = [&](const Node &N) {
    const Function *Called =
        N.Target && N.Target->Target
            ? Index.Facts.function(N.Target->Target,
                                   N.Target->Target.DeclaredIn)
            : nullptr;
    return (Called && Index.mayStart(*Called)) ||
           anyRule(Index, N, [](const CallRule *Rule) {
             return hasAny(Rule->Does, Effect::Start);
           });
  };
  llvm::SetVector<StringRef> Files;
  for (const Method &M : C.Methods) {
    const Symbol &Name = M.Signature->Target;
    if (Name.Internal || Index.Facts.function(Name, C.At.File))
      continue;
    for (const Function *Rival : Index.Facts.namesakes(Name))
      if (Rival->Self.DeclaredIn == Name.DeclaredIn &&
          anyNode(Rival->Body, Starts))
        Files.insert(Rival->At.File);
  }
  return {Files.begin(), Files.end()};
}

/// Such a class holds a thread, even if other code starts it.
static bool joinsInDestructor(const ProgramIndex &Index, const Class &C) {
  const auto IsByDestructor = [&](const MemberUse &Use) {
    const auto IsDestructor = [&](const Method &M) {
      return M.Kind == Method::Destructor &&
             (M.Signature->Target.Id == Use.By->Self.Id ||
              Index.calls()
                  .directCallersOf(Use.By->Self.Id)
                  .contains(M.Signature->Target.Id));
    };
    return llvm::any_of(C.Methods, IsDestructor);
  };
  return llvm::any_of(C.Fields, [&](const Field &Member) {
    return isThread(Index, heldBy(Index.Libraries, Member.Declared)) &&
           llvm::any_of(Index.members().usesOf({C.Self->Name, Member.Name},
                                               AccessKind::Wait),
                        IsByDestructor);
  });
}

static void addClass(const ProgramIndex &Index, const Class &C,
                     std::vector<AnalysisRoot> &To) {
  const std::vector<StringRef> Rivals = findRivalSources(Index, C);
  if (Rivals.empty())
    To.emplace_back(C);
  for (const StringRef File : Rivals)
    To.emplace_back(C).Source = File;
}

std::vector<AnalysisRoot> findRoots(const ProgramIndex &Index) {
  const auto MayStart = [&](const Class &C) { return Index.mayStart(C); };
  std::vector<AnalysisRoot> Found;
  for (const Function *F : Index.Facts.functions())
    if (F->Kind == Function::Main)
      Found.emplace_back(*F);
  for (const Class *C : Index.Facts.classes())
    if (Index.anyInHierarchy(*C, MayStart) || joinsInDestructor(Index, *C))
      addClass(Index, *C, Found);
  std::vector<AnalysisRoot> OfFunctions;
  Index.runInParallel({[&](const ProgramIndex &Own) {
                         llvm::append_range(Found, findStructsAndModules(Own));
                       },
                       [&](const ProgramIndex &Own) {
                         addLocals(Own, OfFunctions);
                         addInstallers(Own, OfFunctions);
                       }});
  llvm::append_range(Found, OfFunctions);
  return Found;
}

} // namespace lifecycle
