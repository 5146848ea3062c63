#include "model/SubjectModel.h"
#include "interpret/Interpreter.h"
#include "model/EntryPoints.h"
#include "model/Roles.h"

namespace lifecycle {

/// The first pass learns, and the second records; more are needed only where a
/// link is found by way of another.
constexpr unsigned MostPasses = 4;

const Step *Resource::findInBody(StepFilter Accept, bool WithPosted) const {
  const auto Search =
      [&](llvm::ArrayRef<const Trace *> Traces) -> const Step * {
    for (const Trace *Body : Traces)
      for (const Step &S : Body->Steps)
        if (!S.In->isElsewhere() && Accept(S))
          return &S;
    return nullptr;
  };
  const Step *Found = Search(Bodies);
  return !Found && WithPosted ? Search(PostedCallbacks) : Found;
}

SubjectModel::SubjectModel(const ProgramIndex &Index, const Subject &Judged)
    : Index(Index), Judged(Judged),
      Code(std::make_unique<Interpreter>(Index, this->Judged)),
      Steps(std::make_unique<Traces>(Code->heap().self(), this->Judged)) {
  std::vector<Trace> Roots;
  for (unsigned Pass = 1; Pass <= MostPasses; ++Pass) {
    Code->beginPass();
    Roots = runEntryPoints(Index, this->Judged, *Code);
    Code->runCallbacks();
    // A subject that spends its budget never ends learning about far objects.
    const bool IsLarge = Code->boundsMet().contains(Bound::Budget);
    if (Pass > 1 && (IsLarge || !Code->heap().learntInThisPass()))
      break;
  }
  Code->adoptLocals();
  IdleLambdas = Code->idleLambdas();
  inferRoles(Index, this->Judged, Roots);
  layOut(std::move(Roots));
  assert(Last && "every subject has a destructor or a main");
  collectResources();
  collectPostedCallbacks();
  indexSteps();
}

SubjectModel::~SubjectModel() = default;

void SubjectModel::layOut(std::vector<Trace> Roots) {
  // Traces of one kind share what they lay out, so the telling ones go first.
  const auto Rank = [](const Trace *T) {
    return std::tuple(T->isShutdown(), !T->isBootstrap(),
                      T->Kind == Trace::Constructor, !T->CalledFromOutside, T);
  };
  std::vector<Trace *> Order;
  for (Trace &Root : Roots)
    Order.push_back(&Root);
  llvm::sort(Order, [&](Trace *A, Trace *B) { return Rank(A) < Rank(B); });
  for (Trace *Root : Order) {
    const Trace &Added = Steps->add(std::move(*Root));
    if (Added.isNamedShutdown())
      Named.push_back(&Added);
    else if (Added.Kind == Trace::Destructor || Added.Kind == Trace::Main)
      Last = &Added;
  }
  Steps->addCallbacks();
}

void SubjectModel::collectResources() {
  for (const Trace &T : Steps->all()) {
    for (const Step &S : T.Steps) {
      // What the shutdown itself starts, such as a last flush, is part of it.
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
      const Trace *Body = Steps->callbackOf(S);
      if (Body && addOnce((*Found)->Bodies, Body))
        Runners[Body] = *Found;
    }
  }
}

void SubjectModel::collectPostedCallbacks() {
  llvm::DenseMap<const Place *, std::vector<const Trace *>> OnLoop;
  for (const Trace &T : Steps->all()) {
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
      // A server's handlers are over only once the call that serves returns.
      if (S.does(Effect::Start) && S.does(Effect::Serve))
        addOnce(R.PostedCallbacks, Steps->callbackOf(S));
      return false;
    });
  }
}

/// Each resource would otherwise search the steps of all the others for these.
void SubjectModel::indexSteps() {
  const Effect Calls = Effect::Stop | Effect::Close | Effect::Wait |
                       Effect::Detach | Effect::Block;
  Steps->findAnywhere(Calls | Deed::Loop, [&](const Step &S) {
    if (S.does(Deed::Loop) && S.Owner->isShutdown())
      ShutdownLoops.push_back(&S);
    if (S.does(Calls) && S.where() && !S.isByDestructor() &&
        resourcesAt(S.where()).empty())
      StrayCalls.push_back(&S);
    return false;
  });
  for (const Place *Member : llvm::make_second_range(self()->Children))
    if (Member->Definition)
      Globals.push_back(Member);
}

void SubjectModel::addRunInFlight(const Resource &Launcher,
                                  const Step &Assignment,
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
SubjectModel::resourcesAt(const Place *Handle) const {
  const auto Found = ByHandle.find(Handle);
  if (Found == ByHandle.end())
    return {};
  return {Found->second.data(), Found->second.size()};
}

const Place *SubjectModel::self() const { return Code->heap().self(); }

bool SubjectModel::isOwned(const Place *P) const {
  return (Judged.isProgram() || P->inSubject()) && Code->heap().isOwned(P);
}

const Field *SubjectModel::memberAround(const Place *P) const {
  return P->inSubject() ? declarationOf(*P->topMember()).second : nullptr;
}

std::pair<const Class *, const Field *>
SubjectModel::declarationOf(const Place &P) const {
  const auto [Entry, IsNew] = Declarations.try_emplace(&P);
  if (IsNew)
    Entry->second = findDeclaration(P);
  return Entry->second;
}

std::pair<const Class *, const Field *>
SubjectModel::findDeclaration(const Place &P) const {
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

llvm::SmallVector<Route, 1> SubjectModel::routes(const Step &S,
                                                 const Place &Target) const {
  if (!S.does(Deed::Escape | Deed::GiveAway | Deed::ReturnToCaller) ||
      !S.where())
    return {};
  return Links.routes(*S.where(), Target);
}

std::vector<const StepList *>
SubjectModel::escapesToward(const Place &Target) const {
  const auto &Escapes = Steps->escapes();
  if (EscapesByObject.empty())
    for (size_t I = 0; I < Escapes.size(); ++I)
      for (const Place *Object : Links.objectsFrom(*Escapes.begin()[I].first))
        EscapesByObject[Object].push_back(I);

  std::set<size_t> Positions;
  for (const Place *Object = &Target; Object; Object = Object->Parent)
    if (const auto Found = EscapesByObject.find(Object);
        Found != EscapesByObject.end())
      Positions.insert(Found->second.begin(), Found->second.end());
  std::vector<const StepList *> Found;
  Found.reserve(Positions.size());
  for (const size_t I : Positions)
    Found.push_back(&Escapes.begin()[I].second);
  return Found;
}

bool SubjectModel::isReachableFromGlobal(const Place &P) const {
  return P.isStatic() || llvm::any_of(Globals, [&](const Place *Global) {
           return !Links.routes(*Global, P).empty();
         });
}

bool SubjectModel::hasReached(const Function &F) const {
  return Code->hasReached(F);
}

const Loans &SubjectModel::loans() const { return Code->loans(); }

std::map<Bound, Location> SubjectModel::boundsMet() const {
  std::map<Bound, Location> Met = Code->boundsMet();
  if (const Location At = Steps->firstAbridged())
    Met.emplace(Bound::Steps, At);
  return Met;
}

} // namespace lifecycle
