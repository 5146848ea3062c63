#include "relations/Captures.h"
#include "relations/Escape.h"
#include "relations/Order.h"

namespace lifecycle {
namespace {

/// Finds the ways in which a function may wait for a lambda that it created.
class Waits {
public:
  Waits(const RootModel &Model, const Resource &Work, const Loan &Lent)
      : Model(Model), Work(Work), Lent(Lent) {
    collect(*Lent.Lender, true);
  }

  bool areNone() const { return !Rethrowing && !HasOther && !HasLaterUse; }
  /// The wait for each task in turn, if an exception can skip the later waits.
  const Event *findFragile() const {
    return Lent.IsInLoop && !HasOther && !HasTry ? Rethrowing : nullptr;
  }

private:
  void collect(const Region &Code, bool IsLendersOwn);
  void add(const Event &Done, bool IsLendersOwn);

  const RootModel &Model;
  const Resource &Work;
  const Loan &Lent;
  llvm::DenseSet<const Region *> Seen;
  const Event *Rethrowing = nullptr;
  bool HasOther = false;
  bool HasTry = false;
  /// A later call to an unknown library function may be a wait.
  bool HasLaterUse = false;
};

} // namespace

void Waits::collect(const Region &Code, bool IsLendersOwn) {
  if (!Seen.insert(&Code).second)
    return;
  const size_t First =
      &Code == Lent.Lender ? std::min(Lent.Earlier, Code.Items.size()) : 0;
  for (const Item &Next : llvm::drop_begin(Code.Items, First)) {
    if (Next.What && isInert(Model, *Next.What))
      continue;
    if (Next.What)
      add(*Next.What, IsLendersOwn);
    else if (Next.Flow)
      HasTry |= IsLendersOwn && Next.Flow->Kind == Control::Try;
    else if (Next.Nested->Kind <= Region::Nested)
      collect(*Next.Nested, IsLendersOwn && Next.Nested->Kind != Region::Call);
  }
}

void Waits::add(const Event &Done, bool IsLendersOwn) {
  const auto Does = [&](Activity Wanted) { return hasAny(Done.Does, Wanted); };
  if (Does(Effect::Rethrow) && IsLendersOwn)
    Rethrowing = &Done;
  else if (Does(Effect::Wait))
    // A future's destructor waits only for a task that the future started.
    HasOther |= !Done.ByDestructor ||
                Done.Resource->Kind != ResourceKind::Task ||
                Done.Where->representative() == Work.Handle;
  else
    HasOther |= Does(Effect::Block | Effect::Serve | Effect::Trigger |
                     Effect::Exit | EventKind::Unseen | EventKind::Skip);
  HasLaterUse |=
      IsLendersOwn
          ? Lent.At < Done.At &&
                Does(EventKind::Use | EventKind::Escape | EventKind::Loop)
          : Does(EventKind::Escape | EventKind::Loop);
}

static bool isCalledBy(const Scope &Lambda, const Function *Lender) {
  for (const Scope *In = Lambda.Parent; In; In = In->Parent)
    if (In->Of->Called == Lender)
      return true;
  return false;
}

/// Whether \p Code, or a function that it calls and that was not followed,
/// contains a throw.
static bool canThrow(const RootModel &Model, const Node &Code, StringRef File,
                     unsigned Depth) {
  if (Code.Kind == Node::Throw || Code.Kind == Node::Try)
    return Code.Kind == Node::Throw;
  if (Code.Kind == Node::Call && Code.Target && Depth != 0)
    if (const Function *Called =
            Model.Index.Facts.function(Code.Target->Target, File);
        Called && canThrow(Model, Called->Body, Called->At.File, Depth - 1))
      return true;
  return llvm::any_of(Code.Children, [&](const Node &Part) {
    return canThrow(Model, Part, File, Depth);
  });
}

static std::optional<DanglingLoan> judgeLoan(const RootModel &Model,
                                             const Resource &Work,
                                             const EntryPoint &Callback,
                                             const Scope &Run) {
  const Function *Lambda = Run.Of->Called;
  const auto Found = Model.loans().find(Lambda);
  if (Found == Model.loans().end())
    return std::nullopt;
  const Loan &Lent = Found->second;
  const Function *Lender = Lent.Lender->Called;
  // The locals of the function under analysis count as the root's members.
  if (Lender == Model.Analyzed.Body || Lender->Kind == Function::Main ||
      Lender->IsCoroutine || isCalledBy(Run, Lender))
    return std::nullopt;
  const Step &From = *Callback.Registration;
  const Location Handover =
      isCalledBy(*From.In, Lender) || From.In->Of->Called == Lender
          ? From.site()
          : Lent.At;
  const Waits Made(Model, Work, Lent);
  if (Made.areNone())
    return DanglingLoan{Lent, Handover};
  if (const Event *Wait = Made.findFragile();
      Wait && canThrow(Model, Lambda->Body, Lambda->At.File, /*Depth=*/1))
    return DanglingLoan{Lent, Handover, Wait};
  return std::nullopt;
}

/// Finds a local whose address the function passes to a thread, and which dies
/// at once: the function does not keep the handle, and waits for nothing.
static std::optional<DanglingLoan> findPassedLocal(const RootModel &Model,
                                                   const Resource &Thread) {
  const Step &Start = Thread.start();

  if (Model.Analyzed.Kind != Owner::Locals || Start.Owner != &Model.last() ||
      Start.What->Rule->Handle.Kind != Operand::Out || !Thread.hasOwnThread() ||
      Thread.Handle->inRoot())
    return std::nullopt;
  const Step *Use = Thread.findInBody([&](const Step &S) {
    const AccessPath *Local =
        S.does(EventKind::Read) && S.where() && S.where()->Depth == 2
            ? S.where()->Parent
            : nullptr;
    return Local && Local->inRoot() && !Local->isStatic() && Local->Declared &&
           Local->Declared->Shape == Type::Object;
  });
  const auto MayWait = [&](const Step &S) {
    return mayReach(Start, S) && !isInert(Model, *S.What) && !S.In->InEarlyExit;
  };
  if (!Use || Model.steps().findAnywhere(
                  Effect::Block | Effect::Wait | Effect::Serve | Effect::Sleep |
                      Effect::Lock | Effect::Exit | EventKind::Loop |
                      EventKind::Unseen | EventKind::Skip,
                  MayWait))
    return std::nullopt;
  const Loan Lent{Model.last().Outermost->FirstChild->Of,
                  Use->where()->Parent->Via.Name, Start.site()};
  return DanglingLoan{Lent, Start.site(), nullptr, Use};
}

std::vector<DanglingLoan> findDanglingCaptures(const RootModel &Model,
                                               const Resource &Work) {
  const CallRule *Start = Work.start().What->Rule;
  // A call that is recognised as a start only by its name may run its callback
  // synchronously.
  if (!Work.Type->isWork() || !Start || !Start->Words.empty() ||
      Work.start().isGuessed())
    return {};
  if (const std::optional<DanglingLoan> Found = findPassedLocal(Model, Work))
    return {*Found};
  if (Model.loans().empty())
    return {};
  std::vector<DanglingLoan> Dangling;
  llvm::DenseSet<const Scope *> Seen;
  llvm::DenseSet<const Function *> Called;
  const auto JudgeCallsAround = [&](const Step &S) {
    for (const Scope *In = S.In; In && Seen.insert(In).second; In = In->Parent)
      if (In->Of->Called && Called.insert(In->Of->Called).second)
        if (const auto Found = judgeLoan(Model, Work, *S.Owner, *In))
          Dangling.push_back(*Found);
    return false;
  };
  Work.findInBody(JudgeCallsAround, /*WithPosted=*/true);
  return Dangling;
}

} // namespace lifecycle
