#include "program/StructsAndModules.h"
#include "program/NodeQueries.h"
#include "program/Sites.h"
#include "support/Paths.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Path.h"

namespace lifecycle {

using SitesByOwner = llvm::DenseMap<uint64_t, FunctionsWithSites>;

/// Functions that start things but end nothing are left to the program's root.
static bool startsAndEnds(const ProgramIndex &Index,
                          llvm::ArrayRef<const Function *> Functions,
                          bool HasEndSite) {
  return llvm::any_of(Functions,
                      [&](const Function *F) { return Index.mayStart(*F); }) &&
         (HasEndSite || llvm::any_of(Functions, [&](const Function *F) {
            return Index.roleOf(*F).ends();
          }));
}

/// Each program of a project may define its own struct of one name.
static bool usesNamesakeOf(const Function &F, const Class &Struct) {
  const Symbol &Own = symbolOf(Struct);
  return llvm::any_of(F.Locals, [&](const Variable &Local) {
    if (pointeeOf(Local.Declared) != Own.Id)
      return false;
    const StringRef File = Local.Declared->argument(0)->Class.DeclaredIn;
    return !File.empty() && File != Own.DeclaredIn;
  });
}

/// The pointer to a struct that \p F returns, as its result or else through a
/// parameter; null if there is none.
static const Type *typeReturnedBy(const Function &F) {
  if (pointeeOf(F.Signature->Result) != 0)
    return F.Signature->Result;
  for (size_t I = 0; I < F.Parameters; ++I)
    if (const Type *Out = F.Locals[I].Declared;
        Out && Out->isIndirect() && pointeeOf(Out->argument(0)) != 0)
      return Out->argument(0);
  return nullptr;
}

/// The pointer to which \p F casts its first parameter, as a C method does that
/// is called through a base struct; null if there is none.
static const Type *typeOfDowncast(const ProgramIndex &Index,
                                  const Function &F) {
  const auto IsParameter = [](const Node &N) {
    return N.Kind == Node::Local && N.Number == 0;
  };
  const Type *Found = nullptr;
  for (const Node &N : Index.Facts.operationsIn(F)) {
    const Type *Local =
        N.Kind == Node::Let ? F.Locals[N.Number].Declared : nullptr;
    const Class *Derived =
        pointeeOf(Local) != 0
            ? Index.Facts.classOf(Local->argument(0), F.At.File)
            : nullptr;
    const Type *Base = Derived && !Derived->Fields.empty()
                           ? Derived->Fields.front().Declared
                           : nullptr;
    if (!Found && Base && Base->Shape == Type::Object &&
        N.Children.front().Kind != Node::Field && anyNode(N, IsParameter))
      Found = Local;
  }
  return Found;
}

static void addStructs(const ProgramIndex &Index, const SitesByOwner &Sites,
                       std::vector<AnalysisRoot> &To) {
  llvm::DenseMap<const Class *, std::vector<const Function *>> FunctionsOf;
  for (const Function *F : Index.Facts.functions()) {
    if (F->Kind != Function::Ordinary || F->Owner != 0 || !F->Signature)
      continue;
    const Type *Taken = F->Signature->FirstParameter;
    if (Taken && Taken->isIndirect() && pointeeOf(Taken->argument(0)) != 0 &&
        !Index.mayStart(*F))
      Taken = Taken->argument(0);
    const bool TakesLibraryStruct =
        Taken && Taken->isIndirect() && pointeeOf(Taken) == 0;
    if (TakesLibraryStruct && Index.roleOf(*F).ends())
      Taken = typeOfDowncast(Index, *F);
    const Type *Made = typeReturnedBy(*F);
    const auto Allocates = [&](const Node &N) {
      return N.Kind == Node::New && pointeeOf(N.ValueType) == pointeeOf(Made);
    };
    if (pointeeOf(Taken) != 0)
      FunctionsOf[Index.Facts.classOf(Taken->argument(0), F->At.File)]
          .push_back(F);
    if (pointeeOf(Made) != 0 && pointeeOf(Made) != pointeeOf(Taken) &&
        llvm::any_of(Index.Facts.operationsIn(*F), Allocates))
      FunctionsOf[Index.Facts.classOf(Made->argument(0), F->At.File)].push_back(
          F);
  }
  for (const Class *C : Index.Facts.classes()) {
    if (!C->IsPlain)
      continue;
    // If work is started on the struct, every free function with a site on it
    // counts as its method, however that function obtains the struct.
    const FunctionsWithSites Own = Sites.lookup(symbolOf(*C).Id);
    for (const auto *Group : {&Own.Starting, &Own.Ending})
      for (const Function *F : *Group)
        if (!Own.Starting.empty() && F->Owner == 0 && !usesNamesakeOf(*F, *C) &&
            !llvm::is_contained(FunctionsOf[C], F))
          FunctionsOf[C].push_back(F);
    if (!startsAndEnds(Index, FunctionsOf[C], !Own.Ending.empty()))
      continue;
    AnalysisRoot &New = To.emplace_back(*C);
    New.Kind = Owner::Struct;
    New.Functions = std::move(FunctionsOf[C]);
  }
}

bool isHiddenGlobal(const ProgramIndex &Index, const Function &F) {
  if (F.Kind != Function::Initializer || !F.Signature ||
      F.Signature->IsThreadLocal)
    return false;
  return F.Self.Internal || isSourceFile(F.Self.DeclaredIn) ||
         (F.Signature->IsPrivate &&
          !Index.modRef().findUnseenMethod(Index.Facts.classNamed(F.Owner)));
}

/// The functions of \p InFile that use \p Globals, directly or through calls.
static std::vector<const Function *>
usersOf(const ProgramIndex &Index, llvm::ArrayRef<const Function *> Globals,
        llvm::ArrayRef<const Function *> InFile) {
  Dependents Users;
  for (const Function *F : InFile)
    for (const Node &N : Index.Facts.operationsIn(*F)) {
      if (N.Target)
        Users.depend(F->Self.Id, N.Target->Target.Id);
    }
  std::vector<uint64_t> Named;
  for (const Function *Global : Globals)
    Named.push_back(Global->Self.Id);
  const SymbolSet Reached = Users.spreadFrom(std::move(Named));
  std::vector<const Function *> Found;
  llvm::copy_if(InFile, std::back_inserter(Found), [&](const Function *F) {
    return F->Kind == Function::Ordinary && F->Signature &&
           Reached.contains(F->Self.Id);
  });
  return Found;
}

/// The free functions of \p InFile whose names form start/stop pairs. They must
/// end the globals that they start, wherever those are defined.
static std::vector<const Function *>
pairsIn(const ProgramIndex &Index, llvm::ArrayRef<const Function *> InFile) {
  std::vector<const Function *> Named;
  llvm::copy_if(InFile, std::back_inserter(Named), [&](const Function *F) {
    return F->Kind == Function::Ordinary && F->Owner == 0 && F->Signature &&
           Index.roleOf(*F).Kind != MethodRole::Other;
  });
  llvm::SetVector<const Function *> Paired;
  for (const Function *Stop : Named)
    for (const Function *Start :
         Stop->Parameters == 0 ? Named : decltype(Named)())
      if (areCounterparts(Start->Name, Stop->Name, Index.Libraries.words())) {
        Paired.insert(Start);
        Paired.insert(Stop);
      }
  return {Paired.begin(), Paired.end()};
}

bool isModuleInterface(const ProgramIndex &Index, const Function &F) {
  return F.Kind == Function::Ordinary && F.Parameters == 0 &&
         !F.Self.Internal && !Index.calls().isCallback(F.Self.Id);
}

/// Whether the destructor of \p Global ends the process if a thread that it
/// holds is still joinable.
static bool abortsUnlessJoined(const ProgramIndex &Index,
                               const Function &Global) {
  const ResourceType *Of = Index.Libraries.resourceType(
      heldBy(Index.Libraries, Global.Signature->Result));
  return Of && hasAny(Of->Destructor, Effect::Abort);
}

static void addModules(const ProgramIndex &Index, const SitesByOwner &Sites,
                       std::vector<AnalysisRoot> &To) {
  llvm::MapVector<StringRef, std::vector<const Function *>> ByFile;
  for (const Function *F : Index.Facts.functions())
    ByFile[F->At.File].push_back(F);
  for (const auto &[File, InFile] : ByFile) {
    std::vector<const Function *> Globals;
    llvm::copy_if(InFile, std::back_inserter(Globals),
                  [&](const Function *F) { return isHiddenGlobal(Index, *F); });
    llvm::sort(Globals, [](const Function *A, const Function *B) {
      return A->At < B->At;
    });
    AnalysisRoot New(llvm::sys::path::filename(File), {File});
    if (!Globals.empty())
      New.Functions = usersOf(Index, Globals, InFile);
    for (const Function *F : pairsIn(Index, InFile))
      if (!New.hasFunction(*F))
        New.Functions.push_back(F);
    New.Globals = std::move(Globals);
    // A module may stop its work just by clearing a flag.
    const auto MayBeStop = [&](const MemberUse &Use) {
      return New.hasFunction(*Use.By) && isModuleInterface(Index, *Use.By) &&
             !Index.mayStart(*Use.By);
    };
    const bool HasEndSite =
        llvm::any_of(New.Globals, [&](const Function *Global) {
          return !Sites.lookup(Global->Self.Id).Ending.empty() ||
                 abortsUnlessJoined(Index, *Global) ||
                 llvm::any_of(Index.members().usesOf({{}, Global->Name},
                                                     AccessKind::Write),
                              MayBeStop);
        });
    if (startsAndEnds(Index, New.Functions, HasEndSite))
      To.push_back(std::move(New));
  }
}

std::vector<AnalysisRoot> findStructsAndModules(const ProgramIndex &Index) {
  const SitesByOwner Sites = findSitesByOwner(Index);
  std::vector<AnalysisRoot> Found;
  addStructs(Index, Sites, Found);
  addModules(Index, Sites, Found);
  return Found;
}

} // namespace lifecycle
