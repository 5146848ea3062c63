#include "model/EntryPointBuilder.h"
#include "program/Sites.h"

namespace lifecycle {

namespace {

/// Summarises the methods of one class, each at most once.
class ClassRun {
public:
  ClassRun(const ProgramIndex &Index, const Class &Of, Interpreter &Code);

  void runShutdown();
  void runConstructors();
  void runOtherMethods();
  void runLeftOvers();

  std::vector<EntryPoint> Roots;

private:
  void runEach(llvm::function_ref<bool(const Method &)> Wanted);
  EntryPoint &add(EntryPoint::Form Kind, const Region *Root);
  const Function *bodyOf(const Method &M) const {
    return Index.Facts.function(M.Signature->Target, Of.At.File);
  }
  bool isReached(const Method &M) const {
    return bodyOf(M) && Code.hasReached(*bodyOf(M));
  }
  bool ends(const Method &M) const { return Index.roleOf(*M.Signature).ends(); }

  const ProgramIndex &Index;
  const Class &Of;
  Interpreter &Code;
  std::vector<const Method *> Waiting;
  /// The static methods that are given the object as a `void *`.
  std::vector<const Method *> Trampolines;
  bool AllVisible = true;
};

} // namespace

static bool isPrivate(const Method &M) {
  return M.Visibility == Access::Private && M.Kind == Method::Ordinary;
}

/// Collects the constructors, and the methods that no derived class hides. A
/// base's protected helper starts nothing unless this class calls it.
ClassRun::ClassRun(const ProgramIndex &Index, const Class &Of,
                   Interpreter &Code)
    : Index(Index), Of(Of), Code(Code) {
  const bool IsSingleton = Index.isSingleton(Of);
  llvm::StringMap<const Class *> Declarers;
  Index.anyInHierarchy(Of, [&](const Class &Part) {
    for (const Method &M : Part.Methods) {
      const bool IsOwn = &Part == &Of;
      // A singleton's static methods count as methods of its instance.
      const bool ActsOnObject =
          M.Signature->IsMethod ||
          (IsOwn && IsSingleton && M.Visibility == Access::Public &&
           !(M.Signature->Result && M.Signature->Result->isIndirect()));
      if (IsOwn && !ActsOnObject && bodyOf(M) && findUserData(*bodyOf(M), Of))
        Trampolines.push_back(&M);
      if (!ActsOnObject || M.Kind == Method::Destructor ||
          (M.Kind == Method::Constructor && !IsOwn))
        continue;
      const bool IsHidden =
          Declarers.try_emplace(M.Signature->Name, &Part).first->second !=
          &Part;
      const bool IsHelper = !IsOwn && M.Visibility == Access::Protected &&
                            !M.Signature->IsVirtual && !ends(M);
      const bool IsStale = !bodyOf(M) && Index.modRef().isStale(M);
      if (!IsHidden && !IsHelper && !IsStale)
        Waiting.push_back(&M);
    }
    return false;
  });
  // A base that depends on a template argument may call any private override.
  AllVisible = !llvm::is_contained(Of.Bases, nullptr) &&
               llvm::all_of(Waiting, [&](const Method *M) {
                 return bodyOf(*M) || M->Signature->IsEmitter;
               });
}

EntryPoint &ClassRun::add(EntryPoint::Form Kind, const Region *Root) {
  EntryPoint &New = Roots.emplace_back();
  New.Kind = Kind;
  New.At = Of.At;
  New.Root = Root;
  return New;
}

void ClassRun::runEach(llvm::function_ref<bool(const Method &)> Wanted) {
  llvm::erase_if(Waiting, [&](const Method *M) {
    if (!Wanted(*M))
      return false;
    EntryPoint &New =
        add(M->Kind == Method::Constructor ? EntryPoint::Constructor
                                           : EntryPoint::Method,
            Code.runMethod(*M));
    New.Name = M->Signature->Name;
    New.Body = bodyOf(*M);
    New.At = New.Body ? New.Body->At : Of.At;
    New.Role = Index.roleOf(*M->Signature);
    New.Visibility = M->Visibility;
    New.CalledFromOutside =
        M->Visibility == Access::Protected ||
        Index.Facts.isCalledOutside(symbolOf(Of).Id, New.Name);
    return true;
  });
}

void ClassRun::runShutdown() {
  runEach([&](const Method &M) { return !isPrivate(M) && ends(M); });
  EntryPoint &Destructor = add(EntryPoint::Destructor, Code.runDestructor());
  for (const Method &M : Of.Methods)
    if (M.Kind == Method::Destructor && bodyOf(M))
      Destructor.At = bodyOf(M)->At;
  // A private helper of the shutdown is analysed only where it is called.
  llvm::erase_if(
      Waiting, [&](const Method *M) { return isPrivate(*M) && isReached(*M); });
}

void ClassRun::runConstructors() {
  const bool AnyVisible = llvm::any_of(Waiting, [&](const Method *M) {
    return M->Kind == Method::Constructor && bodyOf(*M);
  });
  runEach([](const Method &M) { return M.Kind == Method::Constructor; });
  if (!AnyVisible)
    add(EntryPoint::Constructor, Code.runDefaultInitializer());
}

void ClassRun::runOtherMethods() {
  runEach([](const Method &M) { return !isPrivate(M); });
  Code.runCallbacks();
}

/// Summarises the private methods that only callbacks or unseen code can call.
void ClassRun::runLeftOvers() {
  runEach([&](const Method &M) {
    return ends(M) &&
           (isReached(M) || !AllVisible ||
            Index.Facts.isCalledOutside(symbolOf(Of).Id, M.Signature->Name));
  });
  runEach([&](const Method &M) { return !ends(M) && !isReached(M); });
  Waiting = std::move(Trampolines);
  runEach([&](const Method &M) { return !isReached(M); });
}

/// Summarises the functions of a struct or a module, each at most once.
static std::vector<EntryPoint> runFunctions(const ProgramIndex &Index,
                                            const AnalysisRoot &Analyzed,
                                            Interpreter &Code) {
  std::vector<EntryPoint> Roots;
  const auto Add = [&](EntryPoint::Form Kind,
                       const Region *Root) -> EntryPoint & {
    EntryPoint &New = Roots.emplace_back();
    New.Kind = Kind;
    New.At = Analyzed.At;
    New.Root = Root;
    return New;
  };
  std::vector<const Function *> Waiting = Analyzed.Functions;
  const auto RunEach = [&](llvm::function_ref<bool(const Function &)> Wanted) {
    llvm::erase_if(Waiting, [&](const Function *F) {
      if (!Wanted(*F))
        return false;
      EntryPoint &New = Add(EntryPoint::Method, Code.runFunction(*F));
      New.Name = F->Name;
      New.Body = F;
      New.At = F->At;
      New.Role = Index.roleOf(*F);
      New.Visibility = F->Self.Internal ? Access::Private : Access::Public;
      New.CalledFromOutside = true;
      return true;
    });
  };
  Add(EntryPoint::Constructor, Code.runInitializers());
  RunEach([&](const Function &F) { return Index.roleOf(F).ends(); });
  Add(EntryPoint::Destructor, Code.runDestructor());
  RunEach([&](const Function &F) {
    return Index.roleOf(F).Kind == MethodRole::Bootstrap;
  });
  Code.runCallbacks();
  RunEach([](const Function &F) { return !F.Self.Internal; });
  Code.runCallbacks();
  // A module's table of operations is its interface, and reaches its helpers.
  RunEach([&](const Function &F) {
    return Analyzed.Kind == Owner::Module && !Code.hasReached(F) &&
           Index.calls().isCallback(F.Self.Id);
  });
  RunEach([&](const Function &F) { return !Code.hasReached(F); });
  return Roots;
}

std::vector<EntryPoint> runEntryPoints(const ProgramIndex &Index,
                                       const AnalysisRoot &Analyzed,
                                       Interpreter &Code) {
  if (Analyzed.isSequence()) {
    std::vector<EntryPoint> Roots(1);
    Roots[0].Kind = EntryPoint::Main;
    Roots[0].Name = Analyzed.Name;
    Roots[0].At = Analyzed.At;
    Roots[0].Root = Analyzed.isProgram() ? Code.runMain(*Analyzed.Body)
                                         : Code.runFunction(*Analyzed.Body);
    return Roots;
  }
  if (!Analyzed.isClass())
    return runFunctions(Index, Analyzed, Code);
  ClassRun Run(Index, *Analyzed.OfClass, Code);
  Run.runShutdown();
  Run.runConstructors();
  Run.runOtherMethods();
  Run.runLeftOvers();
  return std::move(Run.Roots);
}

} // namespace lifecycle
