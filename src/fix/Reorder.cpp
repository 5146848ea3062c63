// Moves a close after the wait, or a member's declaration.
#include "fix/Fixes.h"
#include "fix/Routine.h"

namespace lifecycle {

static Fix moveClose(const Lifecycle &Life, const EarlyEnd &Early,
                     const Resource *Work, const Routine &Where, size_t First,
                     size_t Late) {
  const Place *Closed = Early.End->where();
  const auto Statements = Where.statements();
  const auto IsOnClosed = [&](const Step *S) {
    return S->where() && S->where()->isWithin(Closed);
  };
  const auto OnlyCloses = [&](size_t I) {
    const StepList Steps = Where.stepsOf(I, I + 1);
    return Statements[I].Kind != Statement::Declaration &&
           !Statements[I].MayLeave && llvm::any_of(Steps, IsOnClosed) &&
           llvm::all_of(Steps, [&](const Step *S) {
             return IsOnClosed(S) ? !S->does(Effect::Wake | Effect::Wait)
                                  : !S->where() || !S->where()->isLasting();
           });
  };
  // The statement that resets the handle goes with the close.
  size_t End = First;
  while (End < Late && OnlyCloses(End))
    ++End;
  if (End == First || llvm::any_of(Where.stepsOf(End, Late + 1), IsOnClosed) ||
      llvm::any_of(Statements.slice(End, Late + 1 - End),
                   [](const Statement &S) { return S.MayLeave; }) ||
      *Early.End->Held != Where.heldAfter(*Early.Late))
    return {};
  // The close may be the very thing that makes the work give up.
  if (Work && Early.Late->does(Effect::Wait) &&
      !isSureToEnd(Life, *Work, *Early.Late, *Early.Late->Held,
                   [&](const Step &S) { return !IsOnClosed(&S); }))
    return {};
  return Where.Text.move(
      {Statements[First].Text.Begin, Statements[End - 1].Text.End},
      Statements[Late].Text, /*After=*/true);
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
static bool canTradePlaces(const Lifecycle &Life, llvm::ArrayRef<Field> Early,
                           llvm::ArrayRef<Field> Late) {
  const Class &Subject = *Life.subject();
  std::vector<Symbol> Constructors{Subject.DefaultInitializer};
  for (const Method &M : Subject.Methods)
    if (M.Kind == Method::Constructor)
      Constructors.push_back(M.Signature->Target);
  return llvm::all_of(Constructors, [&](const Symbol &Name) {
    const Function *F = Life.Known.Facts.function(Name, Subject.At.File);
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
static Fix moveMember(const Lifecycle &Life, const EarlyEnd &Early,
                      const Resource *Work, TextSource TextOf) {
  const Class &Subject = *Life.subject();
  const llvm::ArrayRef<Field> Fields = Subject.Fields;
  const auto IndexOf = [&](const Step &S) -> size_t {
    return llvm::find_if(Fields,
                         [&](const Field &F) {
                           return &F == Life.memberAround(S.where());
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
  if (MayBeAggregate || !Run.front().Text || !Text.canEdit() ||
      (First != 0 && !Fields[First - 1].Text) ||
      !llvm::all_of(Run.drop_front(),
                    [](const Field &F) { return F.Adjoins; }) ||
      !canTradePlaces(Life, Run.take_front(Split), Run.drop_front(Split)))
    return {};
  const auto StaysBefore = [&](const Step &S) {
    return !S.In->Implicit ||
           (S.where() && (IndexOf(S) == First || IndexOf(S) > Last));
  };
  if (Work && !isSureToEnd(Life, *Work, *Early.Late, {}, StaysBefore))
    return {};
  return Work ? Text.move(Run.front().Text, Run.back().Text, /*After=*/true)
              : Text.move(Run.back().Text, Run.front().Text, /*After=*/false);
}

Fix reorder(const Lifecycle &Life, const EarlyEnd &Early, const Resource *Work,
            TextSource TextOf) {
  if (Early.End->Owner != Early.Late->Owner)
    return {};
  if (Early.End->In->Implicit && Early.Late->In->Implicit)
    return moveMember(Life, Early, Work, TextOf);
  for (const Function *F : Routine::around(*Early.End)) {
    const std::optional<Routine> Where =
        Routine::of(F, *Early.End->Owner, TextOf);
    const auto First = Where ? Where->indexOf(*Early.End) : std::nullopt;
    const auto Late = Where ? Where->indexOf(*Early.Late) : std::nullopt;
    if (First && Late && *First < *Late)
      return moveClose(Life, Early, Work, *Where, *First, *Late);
  }
  return {};
}

} // namespace lifecycle
