#include "model/Roles.h"
#include "program/StructsAndModules.h"

namespace lifecycle {

namespace {

/// What a function, with all that it calls, does to the root's resources.
struct LifecycleActions {
  bool StartsThread = false;
  bool Starts = false;
  bool StopsWork = false;
  /// It stops work regardless of the arguments that it is passed.
  bool AlwaysStops = false;
  bool Joins = false;
  bool Closes = false;
  bool FreesObject = false;
  bool FreesMemory = false;
  /// It stores a new object in a pointer, as when a log file is reopened.
  bool Renews = false;

  bool onlyCancels() const {
    return StopsWork && !Joins && !Closes && !FreesObject;
  }
  void add(const LifecycleActions &Other) {
    StartsThread |= Other.StartsThread;
    Starts |= Other.Starts;
    StopsWork |= Other.StopsWork;
    AlwaysStops |= Other.AlwaysStops;
    Joins |= Other.Joins;
    Closes |= Other.Closes;
    FreesObject |= Other.FreesObject;
    FreesMemory |= Other.FreesMemory;
    Renews |= Other.Renews;
  }
};

class ActionFinder {
public:
  ActionFinder(const ProgramIndex &Index, llvm::ArrayRef<EntryPoint> Roots)
      : Index(Index), Libraries(Index.Libraries) {
    for (const EntryPoint &Root : Roots)
      findExitFlags(*Root.Root, /*InTask=*/false);
  }

  LifecycleActions of(const Region &Code);

private:
  void findExitFlags(const Region &Code, bool InTask);
  void addExitFlags(const Condition &Exit, bool Wanted);
  LifecycleActions of(const Event &Done) const;

  const ProgramIndex &Index;
  const Catalog &Libraries;
  /// The flags that make a task leave its outermost loop, or a wait outside any
  /// loop, each paired with the truth value that does so.
  llvm::DenseSet<std::pair<const AccessPath *, unsigned>> ExitFlags;
  llvm::DenseSet<std::pair<const void *, unsigned>> Searched;
  llvm::DenseMap<const Region *, LifecycleActions> Known;
};

} // namespace

void ActionFinder::addExitFlags(const Condition &Exit, bool Wanted) {
  if (!Searched.insert({&Exit, Wanted}).second)
    return;
  if (Exit.Kind == Condition::State)
    ExitFlags.insert({Exit.Tested->representative(), Wanted});
  for (const Condition *Part : Exit.Parts)
    addExitFlags(*Part, Wanted != (Exit.Kind == Condition::Not));
}

void ActionFinder::findExitFlags(const Region &Code, bool InTask) {
  if (!Searched.insert({&Code, InTask}).second)
    return;
  for (const Item &Next : Code.Items) {
    if (InTask && Next.What && hasAny(Next.What->Does, EventKind::Loop) &&
        !Code.Counted)
      return addExitFlags(*Next.What->Until, true);
    if (InTask && Next.What && hasAny(Next.What->Does, Effect::Block) &&
        Next.What->Until)
      addExitFlags(*Next.What->Until, true);
    if (Next.Nested)
      findExitFlags(*Next.Nested, InTask);
    else if (Next.What && Next.What->Body &&
             hasAny(Next.What->Does, Effect::Start))
      findExitFlags(*Next.What->Body, /*InTask=*/true);
  }
}

LifecycleActions ActionFinder::of(const Event &Done) const {
  LifecycleActions Found;
  const AccessPath *On = Done.Where ? Done.Where->representative() : nullptr;
  const auto Does = [&](Activity Wanted) { return hasAny(Done.Does, Wanted); };
  const ResourceType *Of = Done.Resource;
  if (Does(Effect::Start) && Of->Kind == ResourceKind::Thread)
    Found.Starts = Found.StartsThread = true;
  if (Does(EventKind::Delegate) && On->origin() == AccessPath::Global &&
      Index.roleOf(*Done.Call).Kind == MethodRole::Other) {
    Found.StopsWork = Found.Joins = Index.roleInPart(*Done.Call).ends();
    Found.Starts = Found.StartsThread = !Found.Joins;
  }
  if (!On || !On->inRoot())
    return Found;
  Found.Starts |= Does(Effect::Start);
  if (Of && Of->isWork() && On->IsHandle) {
    Found.Joins = Does(Effect::Wait) && Of->Kind != ResourceKind::Task;
    Found.StopsWork = Does(Effect::Stop | Effect::Close | Effect::Request |
                           Effect::Interrupt | Effect::Detach);
  }
  Found.StopsWork |= Of && Of->Kind == ResourceKind::Loop &&
                     Does(Effect::Stop | Effect::Request);
  Found.Closes = Does(Effect::Close);
  Found.FreesObject = Does(EventKind::Destroy) && !On->Parent;
  // delete[] destroys the elements.
  const AccessPath *Block = On->Via == AnyElement ? On->Parent : On;
  Found.FreesMemory = Does(EventKind::Destroy) && Block->Depth == 1 &&
                      Block->Declared &&
                      Block->Declared->Shape == Type::Pointer;
  Found.Renews = Does(EventKind::Write) && Done.StoresObject && On->Declared &&
                 On->Declared->Shape == Type::Pointer;
  if (Does(EventKind::Write) && Done.Numbers.size() == 1 && On->Declared) {
    const Wrapper *Holder = Libraries.wrapper(On->Declared);
    const bool IsNumber = On->Declared->Shape <= Type::Flag ||
                          (Holder && Holder->Holds == Wrapper::Cell);
    Found.StopsWork |=
        IsNumber && ExitFlags.contains({On, Done.Numbers.front() != 0});
  }
  return Found;
}

static bool testsOnlyRoot(const Condition &Test) {
  if (Test.Kind == Condition::State)
    return Test.Tested->representative()->inRoot() &&
           !Test.Tested->representative()->Borrowed;
  return Test.Kind != Condition::Untracked &&
         llvm::all_of(Test.Parts, [](const Condition *Part) {
           return testsOnlyRoot(*Part);
         });
}

LifecycleActions ActionFinder::of(const Region &Code) {
  if (const auto [Entry, IsNew] = Known.try_emplace(&Code); !IsNew)
    return Entry->second;
  LifecycleActions Found;
  for (const Item &Next : Code.Items) {
    if (Next.Flow || (Next.Nested && Next.Nested->Kind == Region::Handed))
      continue;
    LifecycleActions Own = Next.What ? of(*Next.What) : of(*Next.Nested);
    Own.AlwaysStops = (Next.What ? Own.StopsWork : Own.AlwaysStops) &&
                      (!Next.Guard || testsOnlyRoot(*Next.Guard));
    Found.add(Own);
  }
  return Known[&Code] = Found;
}

static MethodRole::Form roleOf(const LifecycleActions &Does) {
  if (Does.Starts)
    return Does.StartsThread ? MethodRole::Bootstrap : MethodRole::Other;
  if (Does.StopsWork || Does.FreesObject ||
      (Does.Joins && (Does.Closes || Does.FreesMemory)))
    return MethodRole::Shutdown;
  if (Does.Joins)
    return MethodRole::Wait;
  const bool Releases = Does.Closes || (Does.FreesMemory && !Does.Renews);
  return Releases ? MethodRole::MayEnd : MethodRole::Other;
}

/// Whether \p Stop cancels work during normal operation, as an event handler
/// does, and so cannot be relied on to run when its owner shuts down.
static bool isRoutineCancel(const ProgramIndex &Index,
                            const AnalysisRoot &Analyzed, const Function &Stop,
                            bool AlwaysStops,
                            llvm::ArrayRef<const Function *> Frees) {
  const CallGraph &Calls = Index.calls();
  if (Analyzed.isClass())
    return Calls.isCallback(Stop.Self.Id) &&
           !Index.Facts.isCalledOutside(symbolOf(*Analyzed.OfClass).Id,
                                        Stop.Name);
  const SymbolSet Callers = Calls.directCallersOf(Stop.Self.Id);
  const auto SharesCaller = [&](const Function *Free) {
    return llvm::any_of(Calls.directCallersOf(Free->Self.Id),
                        [&](uint64_t Id) { return Callers.contains(Id); });
  };
  return !Frees.empty() && llvm::none_of(Frees, SharesCaller) &&
         (!Callers.empty() || !AlwaysStops);
}

void inferRoles(const ProgramIndex &Index, const AnalysisRoot &Analyzed,
                llvm::MutableArrayRef<EntryPoint> Roots) {
  if (Analyzed.isSequence())
    return;
  const auto HasNamed = [&](MethodRole::Form Kind) {
    return Analyzed.isClass() &&
           llvm::any_of(Roots, [&](const EntryPoint &Root) {
             return Root.Role.Kind == Kind;
           });
  };
  // Prefer named methods: a pause() does not make up for an incomplete stop().
  const bool HasNamedStop = HasNamed(MethodRole::Shutdown);
  const bool HasNamedStart = HasNamed(MethodRole::Bootstrap);
  ActionFinder Actions(Index, Roots);
  std::vector<const Function *> Frees;
  for (const EntryPoint &Root : Roots)
    if (Root.Body && Actions.of(*Root.Root).FreesObject)
      Frees.push_back(Root.Body);
  for (EntryPoint &Root : Roots) {
    // A name such as release() leaves open what the body settles.
    if (Root.Role.Kind == MethodRole::MayEnd &&
        llvm::is_contained(Frees, Root.Body))
      Root.Role.Kind = MethodRole::Shutdown;
    if (Root.Kind != EntryPoint::Method || Root.Role.Kind != MethodRole::Other)
      continue;
    const LifecycleActions Does = Actions.of(*Root.Root);
    Root.Joins = Does.Joins && !Does.Starts;
    if (Root.Body && Does.onlyCancels() &&
        isRoutineCancel(Index, Analyzed, *Root.Body, Does.AlwaysStops, Frees)) {
      Root.IsRoutine = true;
      continue;
    }
    const bool ReleasesModule = Analyzed.Kind == Owner::Module &&
                                isModuleInterface(Index, *Root.Body) &&
                                (Does.Closes || Does.FreesMemory) &&
                                !Does.Starts && !Does.Renews;
    const MethodRole::Form Kind =
        ReleasesModule ? MethodRole::Shutdown : roleOf(Does);
    const bool IsTaken =
        Kind == MethodRole::Bootstrap ? HasNamedStart : HasNamedStop;
    const bool IsHelper =
        Analyzed.isClass() && Root.Visibility == Access::Private;
    // In strict mode, only a method's name decides its role.
    if (!IsTaken && !IsHelper && !Index.Options.Strict) {
      Root.Role.Kind = Kind;
      Root.IsRoleInferred = true;
    }
  }
}

} // namespace lifecycle
