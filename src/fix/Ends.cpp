// Adds the missing stop or close.
#include "fix/Calls.h"
#include "fix/Fixes.h"
#include "fix/Phrase.h"
#include "fix/Routine.h"
#include "program/NodeQueries.h"

namespace lifecycle {

static const Class *classHeldBy(const RootModel &Model,
                                const AccessPath &Member) {
  const Type *Content = Model.Index.Libraries.content(Member.Declared);
  return Model.Index.Facts.classOf(Content ? Content : Member.Declared,
                                   Model.Analyzed.home());
}

/// Whether \p Stop ends everything \p Part starts, and is always safe to call.
static bool endsSafely(const ProgramIndex &Index, const Class &Part,
                       StringRef Stop) {
  RootModel Own(Index, AnalysisRoot(Part));
  addRunsInFlight(Own);
  const auto IsUnguarded = [&](const Step &S) {
    return S.Owner->Name == Stop && !S.isConditional() && S.guards().empty() &&
           !fixTextOf(S).Guard.empty();
  };
  return Own.boundsMet().empty() &&
         !Own.steps().findAnywhere(Effect::Wait, IsUnguarded) &&
         llvm::all_of(Own.resources(), [&](const Resource &R) {
           const Ending End(Own, R, Ending::NamedMethodsOnly);
           // Closing a raw handle twice would be a double free.
           const bool ClosesOnce =
               !End.stop() || fixTextOf(R.start()).Unset.empty() ||
               End.stop()->isConditional() || !End.stop()->guards().empty();
           return End.stop() && End.stop()->Owner->Name == Stop && ClosesOnce &&
                  (End.isJoined() || !End.needsWait()) &&
                  !isFault(findReleasers(Task(Own, R)).value_or(Proof{}));
         });
}

/// The call that undoes the start of one of the project's own objects.
static std::string undoingCall(const RootModel &Model, const Resource &R) {
  const Step &Start = R.start();
  const AccessPath *Member = R.Handle->topMember();
  const Class *Part = classHeldBy(Model, *Member);
  const CallRule *Rule = Start.What->Rule;
  const bool ByName = Rule && !Rule->Words.empty() && R.Handle == Member;
  const auto NeedsOwner = [&](const Step &S) {
    return S.does(EventKind::Loop)
               ? S.In->Loop == S.In && !S.In->Site
               : S.does(Effect::Block | Effect::Lock) && S.where() &&
                     !S.where()->isWithin(Member);
  };
  if (!Part || !(ByName || Start.In->Entry) || R.findInBody(NeedsOwner))
    return "";
  for (const Method &M : Part->Methods) {
    const StringRef Name = M.Signature->Name;
    if (M.Visibility == Access::Public && M.RequiredArguments == 0 &&
        (ByName ? llvm::is_contained(Rule->Beside, Name)
                : arePaired(Start.In->Entry->Name, Name,
                            Model.Index.Libraries.words()) &&
                      endsSafely(Model.Index, *Part, Name)))
      return ("$." + Name + "()").str();
  }
  return "";
}

/// The call that cancels \p R by its id, on the member that issued the id.
static std::string cancellationOf(const RootModel &Model, const Resource &R) {
  const Step &Start = R.start();
  const AccessPath *Giver = R.source();
  if (!Start.What->Rule || !Giver || Giver->Parent != Model.self() ||
      !Giver->Declared || Giver->Declared->Shape == Type::Pointer ||
      Model.Index.Libraries.wrapper(Giver->Declared))
    return "";
  const Class *Service = classHeldBy(Model, *Giver);
  for (const Method &M : Service ? Service->Methods : std::vector<Method>())
    if (M.Visibility == Access::Public && M.Parameters.size() == 1 &&
        M.Parameters.front() && M.Parameters.front()->Shape == Type::Scalar &&
        llvm::is_contained(Start.What->Rule->Beside, M.Signature->Name))
      return (Giver->Via.Name + "." + M.Signature->Name + "($)").str();
  return "";
}

/// GLib spells TRUE as `!0`.
static bool isTrueConstant(const Node &N) {
  if (N.Kind == Node::Not)
    return N.Children.front().Kind == Node::Constant &&
           N.Children.front().Number == 0;
  return N.Kind == Node::Constant && N.Number != 0;
}

/// Whether \p R is a timer whose callback may return false. That removes the
/// timer and invalidates its id.
static bool mayEndItself(const Resource &R) {
  const auto MayReturnFalse = [](const Node &N) {
    return N.Kind == Node::Return && !N.Children.empty() &&
           !isTrueConstant(N.Children.front());
  };
  return R.is(ResourceKind::Timer) && !R.hasOwnThread() &&
         !fixTextOf(R.start()).Unset.empty() &&
         llvm::any_of(R.Bodies, [&](const EntryPoint *Body) {
           const Scope *Call = Body->Outermost->FirstChild;
           return !Call || !Call->Of->Called ||
                  anyNode(Call->Of->Called->Body, MayReturnFalse);
         });
}

/// Returns the code that ends \p R, or nothing if it cannot go in \p File.
static Lines codeToEnd(const RootModel &Model, const Resource &R,
                       StringRef File, const Dialect &Speaks = {}) {
  const Step &Start = R.start();
  // In another file, the declarations that the code needs may not be visible.
  if (!R.Handle->inRoot() || Start.site().File != File)
    return {};
  if (const std::string Call = undoingCall(Model, R); !Call.empty())
    return phrase(Model, Speaks, *R.Handle->topMember(), Call);
  if (const std::string Call = cancellationOf(Model, R); !Call.empty()) {
    FixText Words;
    Words.Unset = "0";
    return phrase(Model, Speaks, *R.Handle, Call, Words);
  }
  const auto IsHost = [&](const Resource &Thread) {
    return llvm::any_of(R.Bodies, [&](const EntryPoint *Body) {
      return llvm::is_contained(Thread.PostedCallbacks, Body);
    });
  };
  // A timer or socket of another thread's event loop may be touched only from
  // that loop.
  if (llvm::any_of(Model.resources(), IsHost) || mayEndItself(R) ||
      (R.hasOwnThread() && !R.Bodies.front()->Root->HasCallback) ||
      !Model.isOwned(R.Handle) || !R.Handle->PointsTo.empty())
    return {};
  return phrase(Model, Speaks, *R.Handle, fixTextOf(Start).End,
                fixTextOf(Start));
}

/// Whether nothing can use \p R once \p Method has run to its end.
static bool isIdleAfter(const RootModel &Model, const Resource &R,
                        const EntryPoint &Method) {
  const auto Accesses = [&](const Step &S) {
    return S.where() && (S.where()->isWithin(R.Handle) ||
                         !Model.routes(S, *R.Handle).empty());
  };
  for (const Resource &Work : Model.resources()) {
    if (&Work == &R || !Work.Type->isWork() ||
        !Work.findInBody(Accesses, /*WithPosted=*/true))
      continue;
    if (!Model.steps().find(Work.Handle,
                            Work.hasOwnThread() ? Effect::Wait : Effect::Stop,
                            [&](const Step &S) {
                              return S.Owner == &Method && !S.In->Implicit &&
                                     !S.does(Effect::Timed);
                            }))
      return false;
  }
  return &Method == &Model.last() ||
         llvm::none_of(Model.last().Steps, [&](const Step &S) {
           return S.does(EventKind::Use) && Accesses(S);
         });
}

static bool closesPlainHandle(const Resource &R) {
  return !fixTextOf(R.start()).Unset.empty();
}

/// Work is stopped first, and the resources that it may use are closed last.
static bool endsLast(const Resource &R) {
  return !R.Type->isWork() || R.is(ResourceKind::Server);
}

/// Ending \p R may wait for work that needs a mutex held by \p Ender's caller.
static bool mayDeadlock(const RootModel &Model, const Resource &R,
                        const Symbol &Ender) {
  return R.Type->isWork() && mayLock(Model, R) &&
         mayBeCalledUnderLock(Model, Ender);
}

Fix addEnd(const RootModel &Model, const Resource &R, const EntryPoint &Method,
           TextSource TextOf) {
  const std::optional<Routine> Where = Routine::ofMethod(Model, Method, TextOf);
  if (!Where || !Where->canChange(Model, *R.Handle->topMember()) ||
      Where->isCalledByWork(Model) || mayDeadlock(Model, R, Where->Code.Self))
    return {};
  const Lines Code =
      codeToEnd(Model, R, Where->Code.At.File, Where->dialect(Model));
  // Each copy of the object would close the same handle.
  if (Code.empty() || (Method.Kind == EntryPoint::Destructor &&
                       closesPlainHandle(R) && !Model.rootClass()->Pinned))
    return {};
  // The new code goes before a final return, so that must have no effects.
  const size_t Count = Where->statements().size();
  const bool EndsBusy = Count != 0 && Where->statements().back().MayLeave &&
                        !Where->stepsOf(Count - 1, Count).empty();
  if (endsLast(R) && (EndsBusy || !isIdleAfter(Model, R, Method)))
    return {};
  // A struct's function may begin with a null check, so insert before the free.
  if (Model.Analyzed.Kind == Owner::Struct) {
    const auto Frees = [&](const Step &S) { return S.Owner == &Method; };
    const Step *Freed =
        Model.steps().find(Model.self(), EventKind::Destroy, Frees);
    const std::optional<size_t> At =
        Freed ? Where->indexOf(*Freed) : std::nullopt;
    if (!At || Freed->isConditional() || (!endsLast(R) && R.hasOwnThread()))
      return {};
    Fix Edits{Where->Text.insertBefore(Where->statements()[*At].Text, Code)};
    return Where->Text.include(fixTextOf(R.start()).Include, Edits) ? Edits
                                                                    : Fix();
  }
  Fix Edits{endsLast(R) ? Where->append(Code) : Where->prepend(Code)};
  return Where->Text.include(fixTextOf(R.start()).Include, Edits) ? Edits
                                                                  : Fix();
}

Fix addDestructor(const RootModel &Model, const Lines &Body,
                  TextSource TextOf) {
  const Class &OwnClass = *Model.rootClass();
  const auto HoldsIncomplete = [&](const Field &Member) {
    const Type *Content = Model.Index.Libraries.content(Member.Declared);
    return Content && Content->Class && Content->Class.DeclaredIn.empty() &&
           !Member.Declared->isIndirect();
  };
  // Adding a destructor suppresses the implicit move; copies would close twice.
  const Editor Text(OwnClass.At, OwnClass.BeforeDestructor, TextOf);
  if (!OwnClass.Pinned || !Text.canEdit() ||
      llvm::any_of(OwnClass.Fields, HoldsIncomplete))
    return {};
  const StringRef Name = OwnClass.Self->Name;
  Lines Code{"", ("~" + Name.substr(Name.rfind(':') + 1) + "() {").str()};
  for (const std::string &Line : Body)
    Code.push_back("\t" + Line);
  Code.emplace_back("}");
  return {Text.insertAfter(OwnClass.BeforeDestructor, Code)};
}

static Fix endInNewDestructor(const RootModel &Model,
                              llvm::ArrayRef<const Resource *> Left,
                              TextSource TextOf) {
  const Class &OwnClass = *Model.rootClass();
  const Editor Text(OwnClass.At, OwnClass.BeforeDestructor, TextOf);
  Lines Body;
  Fix Edits;
  for (const bool Last : {false, true}) {
    for (const Resource *R : Left) {
      if (endsLast(*R) != Last)
        continue;
      const Lines Ends = codeToEnd(Model, *R, OwnClass.At.File);
      const auto IsHandle = [&](const Field &Member) {
        return &Member == Model.memberAround(R->Handle);
      };
      if (Ends.empty() || llvm::none_of(OwnClass.Fields, IsHandle) ||
          mayDeadlock(Model, *R, OwnClass.Self->Class) ||
          (Last && !isIdleAfter(Model, *R, Model.last())) ||
          !Text.include(fixTextOf(R->start()).Include, Edits))
        return {};
      llvm::append_range(Body, Ends);
    }
  }
  const Fix Destructor = addDestructor(Model, Body, TextOf);
  llvm::append_range(Edits, Destructor);
  return Destructor.empty() ? Fix() : Edits;
}

Fix addMissingEnd(const RootModel &Model, const ResultTable &Results,
                  const Resource &R, const NeverEnded &Found,
                  TextSource TextOf) {
  if ((Found.NamedOnly && Found.Home->Kind == EntryPoint::Destructor) ||
      Found.OnlyStopped)
    return {};
  if (Found.Home->At != Model.Analyzed.At || !Model.Analyzed.isClass())
    return addEnd(Model, R, *Found.Home, TextOf);
  // A class has one destructor, so the first finding's fix covers all of them.
  std::vector<const Resource *> Homeless;
  for (const auto &[Owed, Other] : Results.faults<NeverEnded>())
    if (!Other.NamedOnly && Other.Home == Found.Home)
      Homeless.push_back(Owed.Of);
  return Homeless.front() == &R ? endInNewDestructor(Model, Homeless, TextOf)
                                : Fix();
}

} // namespace lifecycle
