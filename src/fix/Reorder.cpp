// Moves a close after the wait, or a member's declaration.
#include "fix/Calls.h"
#include "fix/Fixes.h"
#include "fix/Routine.h"
#include "relations/Locks.h"
#include "llvm/Support/Regex.h"

namespace lifecycle {

static bool isOn(const Step &S, const AccessPath *Closed) {
  return S.where() && S.where()->isWithin(Closed);
}

/// Returns the end index of the statements from \p First that only close
/// \p Closed and reset its handle.
static size_t endOfClose(const Routine &Where, size_t First,
                         const AccessPath *Closed) {
  const auto IsHarmless = [&](const Step *S) {
    return isOn(*S, Closed) ? !S->does(Effect::Wake | Effect::Wait)
                            : !S->where() || !S->where()->isMemberOrGlobal();
  };
  size_t End = First;
  for (const Statement &Next : Where.statements().drop_front(First)) {
    const StepList Steps = Where.stepsOf(End, End + 1);
    if (Next.Kind == Statement::Declaration || Next.MayLeave ||
        llvm::none_of(Steps, [&](const Step *S) { return isOn(*S, Closed); }) ||
        !llvm::all_of(Steps, IsHarmless))
      break;
    ++End;
  }
  return End;
}

static bool anyNodeIn(const Routine &Where, Span Text, NodeFilter Matches) {
  bool Found = false;
  forEachNode(Where.Code.Body, [&](const Node &N) {
    Found |= Text.contains(N.Offset) && Matches(N);
  });
  return Found;
}

/// Whether a variable is given a call's result, for later statements to test.
static bool keepsResult(const Routine &Where, Span Text) {
  return anyNodeIn(Where, Text, [](const Node &N) {
    bool HasCall = false;
    if (N.Kind == Node::Rebind || N.Kind == Node::Assign ||
        N.Kind == Node::Modify)
      for (const Node &Operand : N.Children)
        forEachNode(Operand, [&](const Node &Part) {
          HasCall |= Part.Kind == Node::Call;
        });
    return HasCall;
  });
}

/// Whether \p Text calls the same C library as \p Close, and so may shut it
/// down.
static bool callsLibraryOf(const Step &Close, const Routine &Where, Span Text) {
  const Callee *Closer = Close.What->Call;
  const auto PrefixOf = [](const Callee &Called) {
    return Called.Name.substr(0, Called.Name.find('_') + 1);
  };
  return Closer && !Closer->IsMethod && !PrefixOf(*Closer).empty() &&
         anyNodeIn(Where, Text, [&](const Node &N) {
           return N.Kind == Node::Call && !N.Target->IsMethod &&
                  PrefixOf(*N.Target) == PrefixOf(*Closer);
         });
}

/// Whether \p Text names a local whose value may differ later in the function.
static bool readsChangingLocal(const Routine &Where, Span Text) {
  return anyNodeIn(Where, Text, [&](const Node &N) {
    return N.Kind == Node::Local && (Where.Code.Locals[N.Number].Reassigned ||
                                     Where.Code.Locals[N.Number].Counts);
  });
}

/// Whether a library's function only locks, ends work or accesses a value.
static bool onlyEndsWork(const ProgramIndex &Index, const Callee &Called) {
  static constexpr Operation Accesses[] = {
      Operation::Same,           Operation::Element, Operation::Read,
      Operation::Alive,          Operation::Assign,  Operation::Exchange,
      Operation::CompareExchange};
  const RuleList &Rules = Index.rulesFor(Called);
  if (Rules.empty())
    return Called.IsConst && Index.Libraries.wrapper(Called.Receiver);
  return llvm::all_of(Rules, [](const CallRule *Rule) {
    if (Rule->Does == Effect::None)
      return llvm::is_contained(Accesses, Rule->Means);
    return hasAny(Rule->Does, Effect::Stop | Effect::Request |
                                  Effect::Interrupt | Effect::Wake |
                                  Effect::WakeOne | Effect::Wait |
                                  Effect::Lock | Effect::Unlock);
  });
}

/// Whether the statements from \p First up to \p End may rely on the close. A
/// close flushes, unlocks and disconnects in ways that no access path shows, so
/// only code that does nothing but end work is known to be independent of it.
static bool mayNeedClose(const RootModel &Model, const EarlyEnd &Early,
                         const Routine &Where, size_t First, size_t End) {
  const Step &Late = *Early.Late;
  const auto IsNotClose = [&](const Step &S) {
    return !isOn(S, Early.End->where());
  };
  const auto Minds = [&](const Step *S) {
    if (S->does(Effect::Wait))
      return !llvm::any_of(Model.resourcesAt(S->where()),
                           [&](const Resource *R) {
                             return isSureToEnd(Model, *R, *S, locksHeldAt(*S),
                                                IsNotClose);
                           }) &&
             S != &Late;
    if (!S->where() || S->where() == Late.where())
      return false;
    // A flag that is not a stop request may announce that the close is done.
    if (S->does(EventKind::Write))
      return llvm::none_of(Model.resources(), [&](const Resource &R) {
        return testedBy(R).contains(S->where());
      });
    return S->does(Effect::Close | EventKind::Destroy) &&
           S->where()->isMemberOrGlobal();
  };
  std::vector<const Node *> Nodes;
  for (const Statement &Next : Where.statements().slice(First, End - First))
    forEachNode(Where.Code.Body, [&](const Node &N) {
      if (Next.Text.contains(N.Offset))
        Nodes.push_back(&N);
    });
  return llvm::any_of(Where.stepsOf(First, End), Minds) ||
         mayRun(Model, std::move(Nodes), [&](const Node &N) {
           return N.Kind == Node::Throw ||
                  (N.Target && N.Kind != Node::Global && N.Target->InLibrary &&
                   N.Target != Late.What->Call &&
                   !onlyEndsWork(Model.Index, *N.Target));
         });
}

static bool hasPhaseBetween(const RootModel &Model, const EarlyEnd &Early) {
  return llvm::any_of(Model.namedShutdowns(), [&](const EntryPoint *Method) {
    return Early.End->Owner->Role.Phase < Method->Role.Phase &&
           Method->Role.Phase < Early.Late->Owner->Role.Phase;
  });
}

/// \p From and \p To are the same function, or two phases of the shutdown.
static Fix moveClose(const RootModel &Model, const EarlyEnd &Early,
                     const Resource *Work, const Routine &From,
                     const Routine &To) {
  const AccessPath *Closed = Early.End->where();
  const std::optional<size_t> First = From.indexOf(*Early.End);
  const std::optional<size_t> Late = To.indexOf(*Early.Late);
  const bool IsSame = &From.Code == &To.Code;
  if (!First || !Late || (IsSame && *First >= *Late))
    return {};
  const size_t End = endOfClose(From, *First, Closed);
  const size_t Passed = IsSame ? End : 0;
  const auto IsOnClosed = [&](const Step *S) { return isOn(*S, Closed); };
  if (End == *First || Passed > *Late ||
      llvm::any_of(To.stepsOf(Passed, *Late + 1), IsOnClosed) ||
      llvm::any_of(To.statements().slice(Passed, *Late + 1 - Passed),
                   [](const Statement &S) { return S.MayLeave; }) ||
      locksHeldAt(*Early.End) != To.heldAfter(*Early.Late))
    return {};
  if (!IsSame &&
      (!From.Code.Locals.empty() || From.Code.At.File != To.Code.At.File ||
       !To.canChange(Model, *Closed->topMember()) ||
       llvm::any_of(From.stepsOf(End, From.statements().size()), IsOnClosed) ||
       mayNeedClose(Model, Early, From, End, From.statements().size()) ||
       hasPhaseBetween(Model, Early)))
    return {};
  // The close may be what makes the work return.
  if (Work && Early.Late->does(Effect::Wait) &&
      !isSureToEnd(Model, *Work, *Early.Late, locksHeldAt(*Early.Late),
                   [&](const Step &S) { return !IsOnClosed(&S); }))
    return {};
  const Span Moved{From.statements()[*First].Text.Begin,
                   From.statements()[End - 1].Text.End};
  const Span Between{To.statements()[Passed].Text.Begin,
                     To.statements()[*Late].Text.Begin};
  if (keepsResult(From, Moved) || readsChangingLocal(From, Moved) ||
      callsLibraryOf(*Early.End, To, Between) ||
      mayNeedClose(Model, Early, To, Passed, *Late + 1))
    return {};
  return From.Text.move(Moved, To.statements()[*Late].Text, /*After=*/true);
}

static bool isOneOf(const Node &N, llvm::ArrayRef<Field> Members) {
  return N.Kind == Node::Field && llvm::any_of(Members, [&](const Field &F) {
           return F.Name == N.Name;
         });
}

/// Whether \p Code names one of \p Members, or passes `this` to a method, a
/// helper or a lambda, which then could.
static bool mayReach(const Node &Code, llvm::ArrayRef<Field> Members) {
  if (Code.Kind == Node::This || isOneOf(Code, Members))
    return true;
  if (Code.Kind == Node::Field && Code.Children.front().Kind == Node::This)
    return false;
  return llvm::any_of(
      Code.Children, [&](const Node &Part) { return mayReach(Part, Members); });
}

/// Whether \p Value is made without reading or changing anything else.
static bool isSelfContained(const Catalog &Libraries, const Node &Value) {
  const auto IsPlain = [&](const Node &N) {
    if (N.Kind != Node::Construct)
      return N.Kind != Node::This && N.Kind != Node::Global &&
             N.Kind != Node::Invoke && !N.Target;
    return N.ValueType && !N.ValueType->Class &&
           (N.Children.empty() || Libraries.wrapper(N.ValueType));
  };
  bool Result = true;
  forEachNode(Value, [&](const Node &N) { Result &= IsPlain(N); });
  return Result;
}

/// Searches the text for a user-written copy or move constructor. The facts
/// omit those, so their initialisers are not known.
static bool writesCopyOrMove(const Class &OwnClass, TextSource TextOf) {
  const StringRef Qualified = OwnClass.Self->Name;
  const std::string Name =
      llvm::Regex::escape(Qualified.substr(Qualified.rfind(':') + 1));
  // Neither "= default" nor "= delete" follows the parameter.
  return llvm::Regex(Name + " *\\([^()]*" + Name +
                     "[^(),]*&[^()]*\\)[^=;{]*[;{]")
      .match(TextOf(OwnClass.At.File));
}

/// Whether every constructor still works if \p Early is initialised after
/// \p Late.
static bool canTradePlaces(const RootModel &Model, llvm::ArrayRef<Field> Early,
                           llvm::ArrayRef<Field> Late) {
  const Class &OwnClass = *Model.rootClass();
  const llvm::ArrayRef<Field> Following(Late.end(), OwnClass.Fields.data() +
                                                        OwnClass.Fields.size());
  std::vector<Symbol> Constructors{OwnClass.DefaultInitializer};
  for (const Method &M : OwnClass.Methods)
    if (M.Kind == Method::Constructor)
      Constructors.push_back(M.Signature->Target);

  bool EarlyActs = false;
  bool LateActs = false;
  for (const Symbol &Name : Constructors) {
    const Function *F = Model.Index.Facts.function(Name, OwnClass.At.File);
    const auto IsListed = [&](const Field &Member) {
      return llvm::is_contained(F->Written.Initialized, Member.Name);
    };
    // An out-of-order initialiser list is a warning, and often an error.
    if (!F || (llvm::any_of(Early, IsListed) && llvm::any_of(Late, IsListed)))
      return false;
    for (const Node &N : F->Body.Children) {
      if (N.Kind == Node::Base && mayReach(N, Early))
        return false;
      if (N.Kind != Node::Init || isOneOf(N.Children[0], Following))
        continue;
      const Node &Member = N.Children[0];
      const Node &Value = N.Children[1];
      // An earlier member may store the pointer, and a later one may use it.
      if (!isOneOf(Member, Early) && mayReach(Value, Early))
        return false;
      const bool Acts = !isSelfContained(Model.Index.Libraries, Value);
      EarlyActs |= Acts && isOneOf(Member, Early);
      LateActs |= Acts && isOneOf(Member, Late);
    }
  }
  // Two initialisers with effects may interact through a global, a file or a
  // member.
  return !EarlyActs || !LateActs;
}

/// Whether one of \p Members refers to \p Target, so its destructor may use it.
static bool anyRefersTo(const RootModel &Model, llvm::ArrayRef<Field> Members,
                        const Field &Target) {
  return llvm::any_of(Members, [&](const Field &F) {
    const AccessPath *Member =
        Model.self()->Children.lookup(Selector::member(F.Name));
    return Member && !(F.Declared && F.Declared->TriviallyDestructible) &&
           llvm::any_of(Model.placesFrom(*Member), [&](const AccessPath *P) {
             return Model.memberAround(P) == &Target;
           });
  });
}

/// Moves a member that runs work to the end, or a dependency to the front.
static Fix moveMember(const RootModel &Model, const EarlyEnd &Early,
                      const Resource *Work, TextSource TextOf) {
  if (!Model.Analyzed.isClass())
    return {};
  const Class &OwnClass = *Model.rootClass();
  const llvm::ArrayRef<Field> Fields = OwnClass.Fields;
  const auto IndexOf = [&](const Step &S) -> size_t {
    return llvm::find_if(Fields,
                         [&](const Field &F) {
                           return &F == Model.memberAround(S.where());
                         }) -
           Fields.begin();
  };
  size_t First = IndexOf(*Early.Late);
  size_t Last = IndexOf(*Early.End);
  if (First >= Last || Last == Fields.size())
    return {};
  while (Work && Last + 1 < Fields.size() && Fields[Last + 1].Adjoins)
    ++Last;
  while (!Work && Fields[First].Adjoins)
    --First;
  const auto Run = Fields.slice(First, Last + 1 - First);
  const size_t Split = Work ? 1 : Run.size() - 1;
  const Editor Text(OwnClass.At, {Run.front().Text.Begin, Run.back().Text.End},
                    TextOf);
  // An aggregate's users rely on the order of its members.
  const bool MayBeAggregate =
      Run.front().Visibility == Access::Public &&
      llvm::none_of(OwnClass.Methods, [](const Method &M) {
        return M.Kind == Method::Constructor;
      });
  if (MayBeAggregate || !Text.canEdit() ||
      !Text.standsAlone(Run.front().Text) ||
      !Text.standsAlone(Run.back().Text) ||
      (First != 0 && !Fields[First - 1].Text) ||
      !llvm::all_of(Run.drop_front(),
                    [](const Field &F) { return F.Adjoins; }) ||
      writesCopyOrMove(OwnClass, TextOf) ||
      (Work && anyRefersTo(Model, Run.drop_front(), Run.front())) ||
      !canTradePlaces(Model, Run.take_front(Split), Run.drop_front(Split)))
    return {};
  const auto StaysBefore = [&](const Step &S) {
    return !S.In->Implicit ||
           (S.where() && (IndexOf(S) == First || IndexOf(S) > Last));
  };
  if (Work && !isSureToEnd(Model, *Work, *Early.Late, {}, StaysBefore))
    return {};
  return Work ? Text.move(Run.front().Text, Run.back().Text, /*After=*/true)
              : Text.move(Run.back().Text, Run.front().Text, /*After=*/false);
}

Fix reorder(const RootModel &Model, const EarlyEnd &Early, const Resource *Work,
            TextSource TextOf) {
  const EntryPoint &Closer = *Early.End->Owner;
  const EntryPoint &Waiter = *Early.Late->Owner;
  if (&Closer != &Waiter) {
    const std::optional<Routine> From =
        Routine::ofMethod(Model, Closer, TextOf);
    const std::optional<Routine> To = Routine::ofMethod(Model, Waiter, TextOf);
    return From && To && Closer.Role.Phase != 0 && Waiter.Role.Phase != 0
               ? moveClose(Model, Early, Work, *From, *To)
               : Fix();
  }
  if (Early.End->In->Implicit && Early.Late->In->Implicit)
    return moveMember(Model, Early, Work, TextOf);
  for (const Function *F : Routine::around(*Early.End))
    if (const std::optional<Routine> Where = Routine::of(F, Closer, TextOf);
        Where && Where->indexOf(*Early.Late))
      return moveClose(Model, Early, Work, *Where, *Where);
  return {};
}

} // namespace lifecycle
