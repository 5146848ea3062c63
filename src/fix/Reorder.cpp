// Moves a close after the wait, or a member's declaration.
#include "fix/Fixes.h"
#include "fix/Routine.h"

namespace lifecycle {

static bool isOn(const Step &S, const Place *Closed) {
  return S.where() && S.where()->isWithin(Closed);
}

/// The end of the statements, from \p First, that only close \p Closed and
/// reset its handle.
static size_t endOfClose(const Routine &Where, size_t First,
                         const Place *Closed) {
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

static bool anyNodeIn(const Routine &Where, Span Text,
                      llvm::function_ref<bool(const Node &)> Matches) {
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

/// A C library's other calls may end the library itself.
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

/// \p From and \p To are the same function, or two phases of the shutdown.
static Fix moveClose(const SubjectModel &Model, const EarlyEnd &Early,
                     const Resource *Work, const Routine &From,
                     const Routine &To) {
  const Place *Closed = Early.End->where();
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
      *Early.End->Held != To.heldAfter(*Early.Late))
    return {};
  if (!IsSame &&
      (!From.Code.Locals.empty() || From.Code.At.File != To.Code.At.File ||
       !To.canChange(Model, *Closed->topMember()) ||
       llvm::any_of(From.stepsOf(End, From.statements().size()), IsOnClosed)))
    return {};
  // The close may be the very thing that makes the work give up.
  if (Work && Early.Late->does(Effect::Wait) &&
      !isSureToEnd(Model, *Work, *Early.Late, *Early.Late->Held,
                   [&](const Step &S) { return !IsOnClosed(&S); }))
    return {};
  const Span Moved{From.statements()[*First].Text.Begin,
                   From.statements()[End - 1].Text.End};
  const Span Between{To.statements()[Passed].Text.Begin,
                     To.statements()[*Late].Text.Begin};
  if (keepsResult(From, Moved) || callsLibraryOf(*Early.End, To, Between))
    return {};
  return From.Text.move(Moved, To.statements()[*Late].Text, /*After=*/true);
}

static bool mentions(const Node &Code, llvm::ArrayRef<Field> Members) {
  bool Found = false;
  forEachNode(Code, [&](const Node &N) {
    Found |=
        N.Kind == Node::Field &&
        llvm::any_of(Members, [&](const Field &F) { return F.Name == N.Name; });
  });
  return Found;
}

/// Whether no constructor minds if \p Early is initialised after \p Late.
static bool canTradePlaces(const SubjectModel &Model,
                           llvm::ArrayRef<Field> Early,
                           llvm::ArrayRef<Field> Late) {
  const Class &Subject = *Model.subject();
  std::vector<Symbol> Constructors{Subject.DefaultInitializer};
  for (const Method &M : Subject.Methods)
    if (M.Kind == Method::Constructor)
      Constructors.push_back(M.Signature->Target);
  return llvm::all_of(Constructors, [&](const Symbol &Name) {
    const Function *F = Model.Index.Facts.function(Name, Subject.At.File);
    const auto IsListed = [&](const Field &Member) {
      return llvm::is_contained(F->Written.Initialized, Member.Name);
    };
    // A list that is out of order is a warning, and often an error.
    return F &&
           !(llvm::any_of(Early, IsListed) && llvm::any_of(Late, IsListed)) &&
           llvm::none_of(F->Body.Children, [&](const Node &N) {
             return N.Kind == Node::Init && mentions(N.Children[0], Late) &&
                    mentions(N.Children[1], Early);
           });
  });
}

/// Work goes to the end of the members; what others depend on, to the front.
static Fix moveMember(const SubjectModel &Model, const EarlyEnd &Early,
                      const Resource *Work, TextSource TextOf) {
  if (!Model.Judged.isClass())
    return {};
  const Class &Subject = *Model.subject();
  const llvm::ArrayRef<Field> Fields = Subject.Fields;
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
  const Editor Text(Subject.At, {Run.front().Text.Begin, Run.back().Text.End},
                    TextOf);
  // An aggregate's users rely on the order of its members.
  const bool MayBeAggregate =
      Run.front().Visibility == Access::Public &&
      llvm::none_of(Subject.Methods, [](const Method &M) {
        return M.Kind == Method::Constructor;
      });
  if (MayBeAggregate || !Text.canEdit() ||
      !Text.standsAlone(Run.front().Text) ||
      !Text.standsAlone(Run.back().Text) ||
      (First != 0 && !Fields[First - 1].Text) ||
      !llvm::all_of(Run.drop_front(),
                    [](const Field &F) { return F.Adjoins; }) ||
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

Fix reorder(const SubjectModel &Model, const EarlyEnd &Early,
            const Resource *Work, TextSource TextOf) {
  const Trace &Closer = *Early.End->Owner;
  const Trace &Waiter = *Early.Late->Owner;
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
