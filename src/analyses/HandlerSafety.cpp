#include "analyses/HandlerSafety.h"
#include "relations/Escape.h"
#include "llvm/ADT/SmallPtrSet.h"
#include <csignal>

namespace lifecycle {

/// The handler of a crash has nothing to lose.
static bool isRequestToEnd(int64_t Signal) {
  return Signal == SIGTERM || Signal == SIGINT || Signal == SIGHUP ||
         Signal == SIGQUIT;
}

static const Step *findWait(const Trace &Handler) {
  const auto Found = llvm::find_if(Handler.Steps, [](const Step &S) {
    return S.does(Effect::Wait) && !S.In->isElsewhere() && !S.isGuessed();
  });
  return Found == Handler.Steps.end() ? nullptr : &*Found;
}

/// A static local has nearly always been made by the time that a signal comes.
static bool makesStaticLocal(const Step &S) {
  for (const Scope *In = S.In; In; In = In->Parent)
    if (In->Of->Called && In->Of->Called->Kind == Function::StaticLocal)
      return true;
  return false;
}

/// A throw allocates. One in a helper is for an error that may never come.
static bool isOwnThrow(const Step &S) {
  if (!S.does(Deed::Throw))
    return false;
  const Scope *Call = S.In->enclosingCall();
  return Call->Parent && !Call->Parent->Parent;
}

static Verdict judgeHandler(const Trace &Handler) {
  const Step &Watch = *Handler.Registration;
  // A table pairs signals with handlers in a way that is not followed.
  const auto IsCall = [](const Item &Next) { return Next.Nested != nullptr; };
  if (Watch.What->Numbers.size() > 1 &&
      llvm::count_if(Handler.Root->Items, IsCall) > 1)
    return Doubt{Reason::ManyObjects, Watch.What->At, {}};
  Verdict Result;
  std::vector<const Step *> Unsafe;
  for (const Step &S : Handler.Steps) {
    if (S.In->isElsewhere() || S.isGuessed() || makesStaticLocal(S))
      continue;
    if (S.does(Deed::Unsafe | Effect::Lock | Effect::Wait) || isOwnThrow(S))
      Unsafe.push_back(&S);
    if (S.does(Deed::Unseen))
      Result = worseOf(Result, doubtAt(S));
    if (S.does(Effect::Exit) && S.guards().empty())
      break;
  }
  if (Unsafe.empty())
    return Result;
  const Step *First = Unsafe.front();
  return UnsafeHandler{
      First, First->does(Effect::Wait) ? nullptr : findWait(Handler), Unsafe};
}

static const Function *functionOf(const Trace &Handler) {
  for (const Item &Next : Handler.Root->Items)
    if (Next.Nested)
      return Next.Nested->Called;
  return nullptr;
}

void auditHandlers(const SubjectModel &Model, Ledger &Book) {
  // A handler has one fault, and what it does for SIGTERM tells most.
  llvm::SmallPtrSet<const Function *, 4> Faulty;
  for (const bool OfTermination : {true, false}) {
    for (const Trace &T : Model.steps().all()) {
      const Step *Watch = T.Registration;
      if (!Watch || !Watch->does(Effect::InSignal) || !T.Root->HasCallback ||
          llvm::none_of(Watch->What->Numbers, isRequestToEnd) ||
          llvm::is_contained(Watch->What->Numbers, SIGTERM) != OfTermination)
        continue;
      const Verdict Found = judgeHandler(T);
      const bool IsKnown =
          isFault(Found) && !Faulty.insert(functionOf(T)).second;
      Book.add(Obligation::SignalSafe, Watch,
               IsKnown ? Excuse::OtherFault : Found);
    }
  }
}

} // namespace lifecycle
