#include "model/SubjectModel.h"
#include "interpret/Interpreter.h"
#include "llvm/ADT/StringSet.h"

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
    : Index(Index), Judged(Judged) {
  if (subject())
    Index.anyInHierarchy(*subject(), [&](const Class &Part) {
      for (const Field &Member : Part.Fields)
        Members.try_emplace(Member.Name, &Part, &Member);
      return false;
    });
  for (const Effort Allowed :
       subject() ? llvm::ArrayRef<Effort>(Attempts) : AttemptsOnMain)
    if (learn(Allowed))
      break;
}

std::vector<Trace> SubjectModel::runMain() {
  std::vector<Trace> Roots(1);
  Roots[0].Kind = Trace::Main;
  Roots[0].Name = Judged.Name;
  Roots[0].At = Judged.At;
  Roots[0].Root = Code->runMain(*Judged.Main);
  return Roots;
}

SubjectModel::~SubjectModel() = default;

/// The constructors, and the methods that no derived class hides.
static std::vector<const Method *> entryPoints(const ProgramIndex &Index,
                                               const Class &Subject) {
  std::vector<const Method *> Found;
  llvm::StringMap<const Class *> Declarers;
  Index.anyInHierarchy(Subject, [&](const Class &Part) {
    for (const Method &M : Part.Methods)
      if (M.Signature->IsMethod && M.Kind != Method::Destructor &&
          (M.Kind == Method::Ordinary || &Part == &Subject) &&
          Declarers.try_emplace(M.Signature->Name, &Part).first->second ==
              &Part)
        Found.push_back(&M);
    return false;
  });
  return Found;
}

std::vector<Trace> SubjectModel::runMethods() {
  const std::vector<const Method *> Methods = entryPoints(Index, *subject());
  const auto BodyOf = [&](const Method &M) {
    return Index.Facts.function(M.Signature->Target, Judged.home());
  };
  const auto IsReached = [&](const Method &M) {
    return BodyOf(M) && Code->hasReached(*BodyOf(M));
  };
  const auto RoleOf = [&](const Method &M) {
    return Index.roleOf(*M.Signature);
  };
  std::vector<Trace> Roots;
  llvm::DenseSet<const Method *> Done;
  const auto RunAll = [&](llvm::function_ref<bool(const Method &)> Wanted) {
    for (const Method *M : Methods) {
      if (Done.contains(M) || !Wanted(*M))
        continue;
      Done.insert(M);
      Trace &New = Roots.emplace_back();
      New.Kind =
          M->Kind == Method::Constructor ? Trace::Constructor : Trace::Method;
      New.Name = M->Signature->Name;
      New.At = BodyOf(*M) ? BodyOf(*M)->At : Judged.At;
      New.Role = RoleOf(*M);
      New.Visibility = M->Visibility;
      New.CalledFromOutside = M->Visibility == Access::Protected ||
                              Index.Facts.isUsedOutside(*subject(), New.Name);
      New.Root = Code->runMethod(*M);
    }
  };
  const auto Add = [&](Trace::Form Kind, const Region *Root) {
    Trace &New = Roots.emplace_back();
    New.Kind = Kind;
    New.At = Judged.At;
    New.Root = Root;
  };
  const auto IsPrivate = [](const Method &M) {
    return M.Visibility == Access::Private && M.Kind == Method::Ordinary;
  };

  RunAll([&](const Method &M) { return !IsPrivate(M) && RoleOf(M).ends(); });
  Add(Trace::Destructor, Code->runDestructor());
  for (const Method &M : subject()->Methods)
    if (M.Kind == Method::Destructor && BodyOf(M))
      Roots.back().At = BodyOf(M)->At;
  // A private step of the shutdown is judged in its place, not on its own.
  for (const Method *M : Methods)
    if (IsPrivate(*M) && IsReached(*M))
      Done.insert(M);

  const auto IsConstructor = [](const Method &M) {
    return M.Kind == Method::Constructor;
  };
  RunAll(IsConstructor);
  if (llvm::none_of(Methods, [&](const Method *M) {
        return IsConstructor(*M) && BodyOf(*M);
      }))
    Add(Trace::Constructor, Code->runDefaultInitializer());
  RunAll([&](const Method &M) { return !IsPrivate(M); });
  Code->runCallbacks();
  const bool AllVisible = llvm::all_of(Methods, [&](const Method *M) {
    return BodyOf(*M) || M->Signature->IsEmitter;
  });
  RunAll([&](const Method &M) {
    return RoleOf(M).ends() &&
           (IsReached(M) || !AllVisible ||
            Index.Facts.isUsedOutside(*subject(), M.Signature->Name));
  });
  RunAll([&](const Method &M) { return !RoleOf(M).ends() && !IsReached(M); });
  return Roots;
}

bool SubjectModel::learn(Effort Allowed) {
  Code = std::make_unique<Interpreter>(Index, Judged, Allowed);
  Steps = std::make_unique<Traces>(Code->heap().self(), Allowed.Steps);
  Named.clear();
  Abridged = !Allowed.FollowsData;
  std::vector<Trace> Roots;
  for (unsigned Pass = 1; Pass <= MostPasses; ++Pass) {
    Code->beginPass();
    Roots = subject() ? runMethods() : runMain();
    Code->runCallbacks();
    if (Code->exhausted())
      return false;
    if (Pass > 1 && !Code->heap().learntInThisPass())
      break;
  }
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
  if (exhausted())
    return false;
  collectResources();
  collectPostedCallbacks();

  return true;
}

void SubjectModel::collectResources() {
  for (const Trace &T : Steps->all()) {
    for (const Step &S : T.Steps) {
      // What the shutdown itself starts, such as a last flush, is part of it.
      if (!S.does(Effect::Start) || !S.where() || T.origin().isShutdown())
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
    if (RunsThere && From->source() && !T.origin().isShutdown())
      OnLoop[From->source()].push_back(&T);
  }
  for (Resource &R : Resources) {
    if (!R.hasOwnThread())
      continue;
    llvm::append_range(R.PostedCallbacks, OnLoop.lookup(R.Handle));
    R.findInBody([&](const Step &S) {
      if (S.does(Effect::Block | Effect::Serve) && S.where() != R.Handle)
        llvm::append_range(R.PostedCallbacks, OnLoop.lookup(S.where()));
      return false;
    });
  }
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
  return (!subject() || P->inSubject()) && Code->heap().isOwned(P);
}

const Field *SubjectModel::memberAround(const Place *P) const {
  return P->inSubject() ? Members.lookup(P->topMember()->Via.Name).second
                        : nullptr;
}

bool SubjectModel::isUsedOutside(const Place *P) const {
  const auto [Declarer, Member] = Members.lookup(P->topMember()->Via.Name);
  // A base's protected member is "used outside" by this very class.
  return P->inSubject() && Member &&
         (Declarer == subject() || Member->Visibility == Access::Public) &&
         Index.Facts.isUsedOutside(*Declarer, Member->Name);
}

bool SubjectModel::isWhollySeen(const Field &Member) const {
  return !Code->hasIdleLambdaOn(Member.Name) &&
         !Index.anyInHierarchy(*subject(), [&](const Class &Part) {
           return llvm::any_of(Part.Methods, [&](const Method &M) {
             return !M.Signature->IsPure && !M.Signature->IsEmitter &&
                    !Index.Facts.function(M.Signature->Target, Judged.home());
           });
         });
}

bool SubjectModel::exhausted() const {
  return Code->exhausted() || Steps->exhausted();
}

} // namespace lifecycle
