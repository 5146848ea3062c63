#include "checks/UnsafeSignalHandlerCheck.h"
#include "findings/Wording.h"
#include "relations/Escape.h"
#include <csignal>

namespace lifecycle {

/// Crash signals are excluded, since their handlers have nothing to lose.
static bool isRequestToEnd(int64_t Signal) {
  return Signal == SIGTERM || Signal == SIGINT || Signal == SIGHUP ||
         Signal == SIGQUIT;
}

static const Step *findWait(const EntryPoint &Handler) {
  const auto Found = llvm::find_if(Handler.Steps, [](const Step &S) {
    return S.does(Effect::Wait) && !S.In->isElsewhere() && !S.isGuessed();
  });
  return Found == Handler.Steps.end() ? nullptr : &*Found;
}

/// A static local is nearly always initialised before a signal arrives.
static bool makesStaticLocal(const Step &S) {
  for (const Scope *In = S.In; In; In = In->Parent)
    if (In->Of->Called && In->Of->Called->Kind == Function::StaticLocal)
      return true;
  return false;
}

/// A throw allocates. A conditional throw in a helper is ignored, since it is
/// for an error that may never occur.
static bool isOwnThrow(const Step &S) {
  if (!S.does(EventKind::Throw))
    return false;
  const Scope *Call = S.In->enclosingCall();
  return (Call->Parent && !Call->Parent->Parent) || S.guards().empty();
}

/// Whether \p S only prepares a throw that is ignored, as by formatting its
/// text.
static bool preparesIgnoredThrow(const Step &S) {
  const size_t End = S.In->Of->Leaves ? S.In->End : S.Index;
  for (size_t I = S.Index; I < End; ++I)
    if (const Step &Next = S.Owner->Steps[I];
        Next.In == S.In && Next.does(EventKind::Throw))
      return !isOwnThrow(Next);
  return false;
}

/// A wait returns at once if the handle was not started with the kind of work
/// that it waits for.
static bool waitsForNothing(const RootModel &Model, const Step &S) {
  const auto Started = S.does(Effect::Wait)
                           ? Model.resourcesAt(S.where())
                           : llvm::ArrayRef<const Resource *>();
  return !Started.empty() && llvm::none_of(Started, [](const Resource *R) {
    return R->Type->isWork();
  });
}

static Verdict judgeSafety(const RootModel &Model, const EntryPoint &Handler) {
  const Step &Watch = *Handler.Registration;
  // The analysis cannot tell which handler a table pairs with which signal.
  const auto IsCall = [](const Item &Next) { return Next.Nested != nullptr; };
  if (Watch.What->Numbers.size() > 1 &&
      llvm::count_if(Handler.Root->Items, IsCall) > 1)
    return Doubt{Reason::ManyObjects, Watch.What->At, {}};
  Verdict Result = Proof{};
  std::vector<const Step *> Unsafe;
  for (const Step &S : Handler.Steps) {
    if (S.In->isElsewhere() || S.isGuessed() || makesStaticLocal(S) ||
        waitsForNothing(Model, S) || preparesIgnoredThrow(S))
      continue;
    if (S.does(EventKind::Unsafe | Effect::Lock | Effect::Wait) ||
        isOwnThrow(S))
      Unsafe.push_back(&S);
    if (S.does(EventKind::Unseen))
      Result = worseOf(Result, doubtAt(S));
    if (S.does(Effect::Exit) && S.guards().empty())
      break;
  }
  if (Unsafe.empty())
    return Result;
  const auto OnlyPrints = [&](const Step *S) {
    return S->does(EventKind::Unsafe) && S->What->Call &&
           Model.Index.Libraries.signalSafetyOf(*S->What->Call) ==
               SignalSafety::Pedantic;
  };
  if (!Model.Index.Options.Strict && llvm::all_of(Unsafe, OnlyPrints))
    return UnsafeHandler{Unsafe.front(), nullptr, Unsafe, /*OnlyPrints=*/true};
  if (!Model.Index.Options.Strict)
    llvm::erase_if(Unsafe, OnlyPrints);
  const Step *First = Unsafe.front();
  return UnsafeHandler{
      First, First->does(Effect::Wait) ? nullptr : findWait(Handler), Unsafe};
}

static const Function *functionOf(const EntryPoint &Handler) {
  for (const Item &Next : Handler.Root->Items)
    if (Next.Nested)
      return Next.Nested->Called;
  return nullptr;
}

void findUnsafeHandlers(const RootModel &Model, ResultTable &Results) {
  if (!Model.Analyzed.hasHandlers())
    return;
  // Report one fault per handler, and prefer the one for SIGTERM.
  std::set<std::pair<const Function *, bool>> Faulty;
  for (const bool OfTermination : {true, false}) {
    for (const EntryPoint &T : Model.steps().all()) {
      const Step *Watch = T.Registration;
      if (!Watch || !Watch->does(Effect::InSignal) || !T.Root->HasCallback ||
          llvm::none_of(Watch->What->Numbers, isRequestToEnd) ||
          llvm::is_contained(Watch->What->Numbers, SIGTERM) != OfTermination)
        continue;
      const Verdict Found = judgeSafety(Model, T);
      const auto *Unsafe = faultIn<UnsafeHandler>(Found);
      // A handler that only prints for one signal may still lock for another,
      // so that call must not hide this one.
      const bool IsKnown =
          Unsafe && (Faulty.contains({functionOf(T), false}) ||
                     !Faulty.emplace(functionOf(T), Unsafe->OnlyPrints).second);
      Results.add(Obligation::SignalSafe, Watch,
                  IsKnown ? Excuse::OtherFault : Found);
    }
  }
}

static std::string whatItDoes(const Step &S) {
  const std::string Object =
      S.where() && !S.where()->name().empty() ? quoted(S.where()) : "";
  if (S.does(Effect::Lock))
    return "locks " + (Object.empty() ? "a mutex" : Object);
  if (S.does(Effect::Wait))
    return "waits for " + (Object.empty() ? "other work" : Object);
  if (S.does(EventKind::Throw))
    return "throws an exception";
  const Callee *Call = S.What->Call;
  if (!Call)
    return "allocates or frees memory";
  return Call->Name == ConstructorName
             ? "makes a '" + Call->Receiver->Name.str() + "'"
             : "calls '" + withoutFortify(Call->QualifiedName).str() + "'";
}

/// The calls that lead to \p S, from the handler's own inwards.
static llvm::SmallVector<const Scope *> callsTo(const Step &S) {
  llvm::SmallVector<const Scope *> Calls;
  for (const Scope *In = S.In; In; In = In->Parent)
    if (In->Of->Called)
      Calls.insert(Calls.begin(), In);
  return Calls;
}

/// A destructor that nothing names is called where its object is destroyed.
static Location siteOf(const Scope &Call) {
  const Region &Around = *Call.Parent->Of;
  return Around.Receiver && !Around.Called ? Call.Parent->At : Call.At;
}

static std::string nameOf(const Region &Call) {
  if (Call.Called->Name == ConstructorName && Call.Signature)
    return "'" + Call.Signature->Receiver->Name.str() + "'";
  return Call.Called->Name.empty() ? "a lambda"
                                   : "'" + Call.Called->Name.str() + "'";
}

/// Returns one name for each call site, so that a second call of the same
/// function counts too.
static std::vector<std::string> namesOf(llvm::ArrayRef<const Step *> Unsafe) {
  std::set<std::pair<std::string, Location>> Distinct;
  for (const Step *S : Unsafe) {
    const Callee *Call = S->What->Call;
    Distinct.emplace(Call                        ? Call->QualifiedName
                     : S->does(EventKind::Throw) ? "throw"
                                                 : "new or delete",
                     S->What->At);
  }
  std::vector<std::string> Names;
  llvm::append_range(Names, llvm::make_first_range(Distinct));
  return Names;
}

void checkUnsafeSignalHandler(const RootModel &, const ResultTable &Results,
                              Reporter &Out) {
  for (const auto &[Owed, Fault] : Results.faults<UnsafeHandler>()) {
    const Step &Unsafe = *Fault.Unsafe;
    const auto Calls = callsTo(Unsafe);
    // A library's function can be the handler itself.
    if (Calls.empty())
      continue;
    const Function &Handler = *Calls.front()->Of->Called;
    const std::string Name =
        Handler.Name.empty() ? "the signal handler"
                             : "signal handler '" + Handler.Name.str() + "'";
    Finding &Found =
        Out.report(Calls.size() > 1 ? siteOf(*Calls[1]) : Unsafe.What->At,
                   Name + " " + whatItDoes(Unsafe) +
                       (Fault.Wait ? " and " + whatItDoes(*Fault.Wait) : "") +
                       ", which is not safe in a handler",
                   Handler);
    Found.Shape = Fault.Wait ? "handler-waits" : "unsafe-call";
    if (Fault.OnlyPrints)
      Found.WhyPedantic = "it only prints, which seldom does harm";
    Found.Calls = namesOf(Fault.All);
    for (const Scope *Call : llvm::drop_begin(Calls))
      Found.note(siteOf(*Call), "it calls " + nameOf(*Call->Of) + " here");
    if (Calls.size() > 1)
      Found.note(Unsafe.What->At, "it " + whatItDoes(Unsafe) + " here");
    Found.note(
        Owed.Origin->What->At,
        "it is installed here; let it only set a flag or write to a pipe");
  }
}

} // namespace lifecycle
