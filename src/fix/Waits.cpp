// Adds the missing wait, or the missing wake-up.
#include "fix/Calls.h"
#include "fix/Fixes.h"
#include "fix/Phrase.h"
#include "fix/Routine.h"
#include "relations/Locks.h"

namespace lifecycle {

/// Whether \p S plays a part in ending \p Work.
static bool helpsToEnd(const Step &S, const Resource &Work,
                       const AccessPathSet &Tested) {
  if (S.does(EventKind::Write))
    return Tested.contains(S.where());
  return S.does(Effect::Stop | Effect::Request | Effect::Interrupt |
                Effect::Wake) &&
         (S.where() == Work.Handle ||
          (Work.StartedBy && S.where() == Work.StartedBy->Handle) ||
          Work.findInBody([&](const Step &Own) {
            return Own.does(Effect::Block | Effect::Serve) &&
                   Own.where() == S.where();
          }));
}

Fix addWait(const RootModel &Model, const Resource &Work,
            const NeverAwaited &Found, TextSource TextOf) {
  if (Found.Kind == NeverAwaited::Detached ||
      Found.Kind == NeverAwaited::Dropped)
    return {};
  const Step &Stop = *Found.At;
  const std::optional<Routine> Where =
      Routine::ofMethod(Model, *Stop.Owner, TextOf);
  const FixText &Words =
      Work.StartedBy ? Work.Type->Fix : fixTextOf(Work.start());
  const Lines Code = Where ? phrase(Model, Where->dialect(Model), *Work.Handle,
                                    Words.Wait, Words)
                           : Lines();
  std::optional<size_t> After = Where ? Where->indexOf(Stop) : std::nullopt;
  // If another thread launches the task, it may be assigning the future then.
  if (!After || Code.empty() || Stop.In->isDeferred() ||
      (Work.StartedBy && Work.StartedBy->hasOwnThread()) ||
      !Where->canChange(Model, *Work.Handle->topMember()) ||
      Where->isCalledByWork(Model))
    return {};
  const bool NeedsLock = mayLock(Model, Work);
  if (NeedsLock && mayBeCalledUnderLock(Model, Where->Code.Self))
    return {};

  const auto Statements = Where->statements();
  const AccessPathSet Tested = testedBy(Work);
  for (const Step *S : Where->stepsOf(*After, Statements.size()))
    if (helpsToEnd(*S, Work, Tested))
      After = Where->indexOf(*S);
  for (size_t I = *After; I < Statements.size(); ++I) {
    const StepList Before = Where->stepsOf(0, I + 1);
    const auto EndsWhatItUses = [&](const Step *S) {
      return S->does(Effect::Close | EventKind::Destroy) && S->where() &&
             S->where()->inRoot() && Work.findInBody([&](const Step &Use) {
               return Use.where() && Use.where()->isWithin(S->where());
             });
    };
    if (Statements[I].Kind == Statement::Jump ||
        llvm::any_of(Before, EndsWhatItUses))
      break;
    const Step &Last = *Before.back();
    // A stop flag must be set unconditionally, or only under a test of itself.
    const auto IsSure = [&](const Step &S) {
      return !S.isConditional() || !S.does(EventKind::Write) ||
             testedBy(S.guards()).contains(S.where());
    };
    // A task that recurring work launched runs once and ends by itself.
    const LockSet &Held = Where->heldAfter(Last);
    if (NeedsLock && !Held.empty())
      continue;
    if (Work.StartedBy ? Held.empty()
                       : isSureToEnd(Model, Work, Last, Held, IsSure))
      return {Where->Text.insertAfter(Statements[I].Text, Code)};
  }
  return {};
}

Fix waitBeforeMembers(const RootModel &Model, const EarlyEnd &Early,
                      const Resource &Work, TextSource TextOf) {
  const EntryPoint &Destructor = Model.last();
  const Step &Late = *Early.Late;
  const auto IsHandle = [&](const Field &Member) {
    return &Member == Model.memberAround(Work.Handle);
  };
  // The destructor of a thread that also asks it to stop does more than wait.
  if (!Model.Analyzed.isClass() || !Late.isByDestructor() ||
      !Late.In->Implicit || !Early.End->In->Implicit ||
      Late.does(Effect::Request | Effect::Stop) || Work.Handle->Depth != 1 ||
      llvm::none_of(Model.rootClass()->Fields, IsHandle))
    return {};
  // The wait is made in any case, so it is safe unless a member's destructor
  // helps it.
  const AccessPathSet Tested = testedBy(Work);
  if (llvm::any_of(Destructor.Steps, [&](const Step &S) {
        return S.In->Implicit && S.Index < Late.Index &&
               (helpsToEnd(S, Work, Tested) ||
                S.does(Effect::Close | EventKind::Unseen));
      }))
    return {};
  const FixText &Words = fixTextOf(Work.start());
  const Lines Code = phrase(Model, {}, *Work.Handle, Words.Wait, Words);
  if (Code.empty())
    return {};
  if (Destructor.At == Model.Analyzed.At)
    return addDestructor(Model, Code, TextOf);
  const std::optional<Routine> Where =
      Routine::ofMethod(Model, Destructor, TextOf);
  const auto MayLeave = [](const Statement &S) { return S.MayLeave; };
  return Where && Where->canChange(Model, *Work.Handle) &&
                 llvm::none_of(Where->statements(), MayLeave)
             ? Fix{Where->append(Code)}
             : Fix();
}

Fix joinBeforeRestart(const RootModel &Model, const Resource &Thread,
                      const InvalidCall &Found, TextSource TextOf) {
  const Step *Start =
      Model.steps().find(Thread.Handle, Effect::Start,
                         [&](const Step &S) { return S.What == Found.Call; });
  const auto Around =
      Start ? Routine::around(*Start) : llvm::SmallVector<const Function *>();
  const std::optional<Routine> Where =
      Around.empty() ? std::nullopt
                     : Routine::of(Around.front(), *Start->Owner, TextOf);
  const Statement *Line =
      Where ? Where->statementAt(Start->What->At.Offset) : nullptr;
  // Nothing here asks the earlier run to stop, so it has to end by itself.
  const auto Nothing = [](const Step &) { return false; };
  const auto Loops = [](const Step &S) {
    return S.does(EventKind::Loop) && !S.In->Of->Counted;
  };
  if (!Line || Line->Kind != Statement::Expression ||
      !Where->canChange(Model, *Thread.Handle) ||
      Where->isCalledByWork(Model) || Thread.findInBody(Loops) ||
      !isSureToEnd(Model, Thread, *Start, locksHeldAt(*Start), Nothing) ||
      (mayLock(Model, Thread) &&
       (!locksHeldAt(*Start).empty() ||
        mayBeCalledUnderLock(Model, Where->Code.Self))))
    return {};
  const FixText &Words = fixTextOf(Thread.start());
  const Lines Code =
      phrase(Model, Where->dialect(Model), *Thread.Handle, Words.Wait, Words);
  return Code.empty() ? Fix() : Fix{Where->Text.insertBefore(Line->Text, Code)};
}

Fix addWakeUp(const RootModel &Model, const Hang &Found, TextSource TextOf) {
  if (!Found.OnlyLacksWakeUp)
    return {};
  const AccessPath &Condition = *Found.Stuck->where();
  for (const Function *F : Routine::around(*Found.Cause)) {
    const std::optional<Routine> Where =
        Routine::of(F, *Found.Cause->Owner, TextOf);
    if (!Where || !Where->canChange(Model, Condition))
      continue;
    const Lines Code = phrase(Model, Where->dialect(Model), Condition,
                              fixTextOf(*Found.Stuck).Wake);
    if (Code.empty())
      continue;
    const std::optional<size_t> Request = Where->indexOf(*Found.Cause);
    if (Request && Request != Where->indexOf(*Found.Wait) &&
        Where->statements()[*Request].Kind != Statement::Jump)
      return {
          Where->Text.insertAfter(Where->statements()[*Request].Text, Code)};
  }
  return {};
}

} // namespace lifecycle
