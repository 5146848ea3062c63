#include "model/RootModel.h"
#include "interpret/Interpreter.h"
#include "model/EntryPointBuilder.h"
#include "model/Roles.h"
#include "program/LocalClients.h"
#include "program/ModRefSummaries.h"

namespace lifecycle {

/// The first pass discovers links, and the second records events. More are
/// needed only if one link is found through another.
constexpr unsigned MostPasses = 4;

const Step *Resource::findInBody(StepFilter Accept, bool WithPosted) const {
  const auto Search =
      [&](llvm::ArrayRef<const EntryPoint *> EntryPointTable) -> const Step * {
    for (const EntryPoint *Body : EntryPointTable)
      for (const Step &S : Body->Steps)
        if (!S.In->isElsewhere() && Accept(S))
          return &S;
    return nullptr;
  };
  const Step *Found = Search(Bodies);
  return !Found && WithPosted ? Search(PostedCallbacks) : Found;
}

StringRef Resource::variableIn(const Function &F) const {
  return variableOpenedAt(F, start().What->At, start().What->Rule);
}

bool Resource::mayCall(const ProgramIndex &Index, const Function &F) const {
  return llvm::any_of(Bodies, [&](const EntryPoint *Body) {
    const Scope *Call = Body->Outermost->FirstChild;
    return Call && Call->Of->Called &&
           Index.modRef().mayCall(Call->Of->Called->Self.Id, F.Self.Id);
  });
}

RootModel::RootModel(const ProgramIndex &Index, const AnalysisRoot &Analyzed)
    : Index(Index), Analyzed(Analyzed),
      Code(std::make_unique<Interpreter>(Index, this->Analyzed)),
      Steps(std::make_unique<EntryPointTable>(Code->heap().self(),
                                              this->Analyzed)) {
  std::vector<EntryPoint> Roots;
  for (unsigned Pass = 1; Pass <= MostPasses; ++Pass) {
    Code->beginPass();
    Roots = runEntryPoints(Index, this->Analyzed, *Code);
    Code->runCallbacks();
    // A root that exhausts its budget keeps finding links to distant objects.
    const bool IsLarge = Code->boundsMet().contains(Bound::Budget);
    if (Pass > 1 && (IsLarge || !Code->heap().learntInThisPass()))
      break;
  }
  Code->adoptLocals();
  IdleLambdas = Code->idleLambdas();
  inferRoles(Index, this->Analyzed, Roots);
  layOut(std::move(Roots));
  assert(Last && "every subject has a destructor or a main");
  collectResources();
  collectPostedCallbacks();
  indexSteps();
}

RootModel::~RootModel() = default;

void RootModel::layOut(std::vector<EntryPoint> Roots) {
  // Entry points of one kind share inlined calls, so important ones go first.
  const auto Rank = [](const EntryPoint *T) {
    return std::tuple(T->isShutdown(), !T->isBootstrap(),
                      T->Kind == EntryPoint::Constructor, !T->CalledFromOutside,
                      T);
  };
  std::vector<EntryPoint *> Order;
  for (EntryPoint &Root : Roots)
    Order.push_back(&Root);
  llvm::sort(Order,
             [&](EntryPoint *A, EntryPoint *B) { return Rank(A) < Rank(B); });
  for (EntryPoint *Root : Order) {
    const EntryPoint &Added = Steps->add(std::move(*Root));
    if (Added.isNamedShutdown())
      Named.push_back(&Added);
    else if (Added.Kind == EntryPoint::Destructor ||
             Added.Kind == EntryPoint::Main)
      Last = &Added;
  }
  Steps->addCallbacks();
}

void RootModel::collectResources() {
  for (const EntryPoint &T : Steps->all()) {
    for (const Step &S : T.Steps) {
      // Work that the shutdown itself starts, such as a last flush, is part of
      // the shutdown.
      if (!S.does(Effect::Start) || !S.where() || T.origin().isShutdownMethod())
        continue;
      auto &Sharers = ByHandle[S.where()];
      auto *Found = llvm::find_if(Sharers, [&](const Resource *R) {
        return R->Type == S.What->Resource;
      });
      if (Found == Sharers.end()) {
        Found = Sharers.insert(Sharers.end(), &Resources.emplace_back());
        (*Found)->Handle = S.where();
        (*Found)->Type = S.What->Resource;
      }
      (*Found)->Starts.push_back(&S);
      const EntryPoint *Body = Steps->callbackOf(S);
      if (Body && addOnce((*Found)->Bodies, Body))
        Runners[Body] = *Found;
    }
  }
}

void RootModel::collectPostedCallbacks() {
  llvm::DenseMap<const AccessPath *, std::vector<const EntryPoint *>> OnLoop;
  for (const EntryPoint &T : Steps->all()) {
    const Step *From = T.Registration;
    const bool RunsThere =
        From && (From->does(Effect::Post) ||
                 (From->does(Effect::Start) &&
                  From->What->Resource->Runs == RunsOn::Loop));
    if (RunsThere && From->source() && !T.origin().isShutdownMethod())
      OnLoop[From->source()].push_back(&T);
  }
  for (Resource &R : Resources) {
    if (!R.hasOwnThread())
      continue;
    llvm::append_range(R.PostedCallbacks, OnLoop.lookup(R.Handle));
    R.findInBody([&](const Step &S) {
      if (S.does(Effect::Block | Effect::Serve) && S.where() != R.Handle)
        llvm::append_range(R.PostedCallbacks, OnLoop.lookup(S.where()));
      // A server's handlers have finished only once the serving call returns.
      if (S.does(Effect::Start) && S.does(Effect::Serve))
        addOnce(R.PostedCallbacks, Steps->callbackOf(S));
      return false;
    });
  }
}

/// Collects these steps once, so that each resource need not search for them.
void RootModel::indexSteps() {
  const Effect Calls = Effect::Stop | Effect::Close | Effect::Wait |
                       Effect::Detach | Effect::Block;
  Steps->findAnywhere(Calls | EventKind::Loop, [&](const Step &S) {
    if (S.does(EventKind::Loop) && S.Owner->isShutdown())
      ShutdownLoops.push_back(&S);
    if (S.does(Calls) && S.where() && !S.isByDestructor() &&
        resourcesAt(S.where()).empty())
      StrayCalls.push_back(&S);
    return false;
  });
  for (const AccessPath *Member : llvm::make_second_range(self()->Children))
    if (Member->Definition)
      Globals.push_back(Member);
}

void RootModel::addRunInFlight(const Resource &Launcher, const Step &Assignment,
                               const ResourceType &Task) {
  ByHandle[Assignment.where()] = {
      &Resources.emplace_back(Resource{Assignment.where(),
                                       &Task,
                                       {&Assignment},
                                       Launcher.Bodies,
                                       {},
                                       &Launcher})};
}

llvm::ArrayRef<const Resource *>
RootModel::resourcesAt(const AccessPath *Handle) const {
  const auto Found = ByHandle.find(Handle);
  if (Found == ByHandle.end())
    return {};
  return {Found->second.data(), Found->second.size()};
}

const AccessPath *RootModel::self() const { return Code->heap().self(); }

bool RootModel::isOwned(const AccessPath *P) const {
  return (Analyzed.isProgram() || P->inRoot()) && Code->heap().isOwned(P);
}

const Field *RootModel::memberAround(const AccessPath *P) const {
  return P->inRoot() ? declarationOf(*P->topMember()).second : nullptr;
}

std::pair<const Class *, const Field *>
RootModel::declarationOf(const AccessPath &P) const {
  const auto [Entry, IsNew] = Declarations.try_emplace(&P);
  if (IsNew)
    Entry->second = findDeclaration(P);
  return Entry->second;
}

std::pair<const Class *, const Field *>
RootModel::findDeclaration(const AccessPath &P) const {
  if (!P.Parent || P.Via.Kind != Selector::Member)
    return {};
  llvm::SmallVector<const Class *, 1> Holders =
      Code->heap().classesAt(P.Parent);
  for (const Type *T = P.Parent->Declared; T; T = Index.Libraries.content(T))
    if (const Class *Declared = Code->heap().classOf(T))
      Holders.push_back(Declared);
  for (const Class *Holder : Holders)
    if (const auto Found = Index.findField(*Holder, P.Via.Name); Found.second)
      return Found;
  return {};
}

llvm::SmallVector<Route, 1> RootModel::routes(const Step &S,
                                              const AccessPath &Target) const {
  if (!S.does(EventKind::Escape | EventKind::GiveAway |
              EventKind::ReturnToCaller) ||
      !S.where())
    return {};
  return Links.routes(*S.where(), Target);
}

std::vector<const StepList *>
RootModel::escapesToward(const AccessPath &Target) const {
  const auto &Escapes = Steps->escapes();
  if (EscapesByObject.empty())
    for (size_t I = 0; I < Escapes.size(); ++I)
      for (const AccessPath *Object :
           Links.objectsFrom(*Escapes.begin()[I].first))
        EscapesByObject[Object].push_back(I);

  std::set<size_t> Positions;
  for (const AccessPath *Object = &Target; Object; Object = Object->Parent)
    if (const auto Found = EscapesByObject.find(Object);
        Found != EscapesByObject.end())
      Positions.insert(Found->second.begin(), Found->second.end());
  std::vector<const StepList *> Found;
  Found.reserve(Positions.size());
  for (const size_t I : Positions)
    Found.push_back(&Escapes.begin()[I].second);
  return Found;
}

bool RootModel::isReachableFromGlobal(const AccessPath &P) const {
  return P.isStatic() || llvm::any_of(Globals, [&](const AccessPath *Global) {
           return !Links.routes(*Global, P).empty();
         });
}

bool RootModel::hasReached(const Function &F) const {
  return Code->hasReached(F);
}

const Loans &RootModel::loans() const { return Code->loans(); }

std::map<Bound, Location> RootModel::boundsMet() const {
  std::map<Bound, Location> Met = Code->boundsMet();
  if (const Location At = Steps->firstAbridged())
    Met.emplace(Bound::Steps, At);
  return Met;
}

} // namespace lifecycle
