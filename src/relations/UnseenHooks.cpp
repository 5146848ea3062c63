// Whether code that is not followed could install a signal handler.
#include "relations/Service.h"
#include <csignal>

namespace lifecycle {

/// Whether \p Run is a loop with no exit, while resources are running that only
/// a return to main would end. No handler could cause that return.
static bool strandsLocals(const RootModel &Program, const Step &Run) {
  return hasNoExit(Run) &&
         llvm::any_of(Program.resources(), [](const Resource &R) {
           return R.isWorkOrClient() && !R.Handle->isStatic() &&
                  R.Handle->origin() != AccessPath::External;
         });
}

/// Whether any of the program's resources can escape through \p Call.
static bool reachesResource(const RootModel &Program, const Step &Call) {
  const auto HoldsCall = [&](const StepList *Escapes) {
    return llvm::any_of(*Escapes, [&](const Step *Escape) {
      return Escape->What->At == Call.What->At;
    });
  };
  return llvm::any_of(Program.resources(), [&](const Resource &R) {
    return llvm::any_of(Program.escapesToward(*R.Handle), HoldsCall);
  });
}

/// Whether main exits, or replaces any other handler with its own, between
/// \p Call and the run loop.
static bool isWithoutEffect(const RootModel &Program, const Step &Call,
                            const Step &Blocks) {
  if (Call.Owner != Blocks.Owner || Call.Index > Blocks.Index ||
      Call.In->isDeferred())
    return false;
  const auto Overrules = [&](const Step &S) {
    if (S.does(Effect::Exit))
      return S.In == Call.In && S.Guard == Call.Guard && mayReach(Call, S) &&
             !S.In->contains(Blocks);
    return llvm::is_contained(S.What->Numbers, SIGTERM) && mayReach(Call, S) &&
           dominates(S, Blocks);
  };
  return !mayReach(Call, Blocks) ||
         Program.steps().findAnywhere(Effect::Exit | Effect::InSignal,
                                      Overrules);
}

/// Whether visible code installs a handler for SIGINT, or one that can end \p
/// Run. A program sets up its signals in one place, so a handler for SIGTERM
/// would be there too.
static bool setsUpSignals(const RootModel &Program, const Step &Run) {
  const AccessPathSet Tested = testedBy(Run.What->Until);
  const auto EndsRun = [&](const Step &S) {
    return S.does(EventKind::Write) && Tested.contains(S.where());
  };
  return Program.steps().findAnywhere(Effect::InSignal, [&](const Step &S) {
    const EntryPoint *Handler = Program.steps().callbackOf(S);
    return Handler && Handler->Root->HasCallback &&
           (llvm::is_contained(S.What->Numbers, SIGINT) ||
            llvm::any_of(Handler->Steps, EndsRun));
  });
}

const Step *findUnseenHook(const RootModel &Program, const Step &Blocks) {
  const ProgramIndex &Index = Program.Index;
  const auto IsApplication = [&](const Type *T) {
    const Type *Content = Index.Libraries.content(T);
    return Index.declaresMethod(Content ? Content : T,
                                Index.Libraries.words().Hooks);
  };
  if (Index.Options.Strict)
    return nullptr;
  const bool SetsUpSignals = setsUpSignals(Program, Blocks);
  const bool StrandsLocals = strandsLocals(Program, Blocks);

  return Program.steps().findAnywhere(
      EventKind::Unseen | EventKind::MayHook, [&](const Step &S) {
        const Callee &Call = *S.What->Call;
        const bool InRun =
            Blocks.does(EventKind::Loop) && Blocks.In->contains(S);
        const bool InWork =
            S.Owner->Kind == EntryPoint::Callback &&
            (S.In->Loop || !S.Owner->Registration->What->Resource ||
             S.Owner->Registration->What->Resource->Runs != RunsOn::OwnThread);
        // On an unknown type, a call may be any method of its name.
        const bool IsHarmless =
            (!Call.Target || Call.IsPure) && Call.IsMethod && !Call.InLibrary &&
            !Index.mayHookByName(Call.Name) &&
            !containsWord(Call.Name, Index.Libraries.words().MayHook);
        const bool IsUnlikely =
            SetsUpSignals || (StrandsLocals && !reachesResource(Program, S));
        const bool IsRuledOut =
            Call.IsConst ||
            (Call.InLibrary && !Call.IsVirtual &&
             !S.does(EventKind::MayHook)) ||
            isWithoutEffect(Program, S, Blocks) ||
            (S.What->HasModRef && !Index.mayHook(Call)) ||
            (IsUnlikely && !containsWord(Call.QualifiedName,
                                         Index.Libraries.words().MayHook));
        return !S.In->AtExit && isInPlace(S, Blocks) && !IsRuledOut && !InRun &&
               !InWork && !S.In->isHanded() && !IsHarmless &&
               !IsApplication(Call.Receiver) && !IsApplication(Call.Result) &&
               !(Index.isPlain(Call) || !Index.rulesFor(Call).empty());
      });
}

} // namespace lifecycle
