#include "driver/Timeline.h"
#include "findings/Wording.h"

namespace lifecycle {

/// Lists the events in reverse, each function's at its last call. An entry
/// point has a function's steps only at its first call, which in a program is
/// often on the error path of a failed start.
static void listBackwards(const Region &Code,
                          llvm::DenseSet<const Region *> &Seen,
                          std::vector<const Event *> &To) {
  if (Code.Kind == Region::Teardown || !Seen.insert(&Code).second)
    return;
  for (const Item &Next : llvm::reverse(Code.Items)) {
    if (Next.What)
      To.push_back(Next.What);
    else if (Next.Nested)
      listBackwards(*Next.Nested, Seen, To);
  }
}

Timeline::Timeline(const RootModel &Model) : Model(Model) {
  std::vector<const EntryPoint *> InOrder = Model.namedShutdowns();
  llvm::sort(InOrder, [](const EntryPoint *A, const EntryPoint *B) {
    return std::tie(A->Role.Phase, A->At) < std::tie(B->Role.Phase, B->At);
  });
  for (const EntryPoint &Next : Model.steps().all())
    if (Next.isHandler() && Next.Registration->does(Effect::AwaitSignal))
      InOrder.push_back(&Next);
  InOrder.push_back(&Model.last());

  uint32_t Turn = 1;
  for (const EntryPoint *Next : InOrder)
    FirstTurns[Next] = std::exchange(Turn, Turn + Next->Steps.size());

  llvm::DenseSet<const Region *> Seen;
  std::vector<const Event *> Events;
  if (Model.OrderlyRun)
    listBackwards(*Model.last().Root, Seen, Events);
  for (const Event *Next : llvm::reverse(Events))
    LastTurns[Next] = Turn++;
  ExitTurn = Turn;

  // The atexit() handlers run after main has returned, the last one first.
  Turn += Model.last().Steps.size();
  for (const EntryPoint &Next : llvm::reverse(Model.steps().all()))
    if (Next.isHandler() && Next.Registration->does(Effect::AtExit))
      FirstTurns[&Next] = std::exchange(Turn, Turn + Next.Steps.size());
}

uint32_t Timeline::turnOf(const Step &S) const {
  if (S.Owner == &Model.last() && Model.OrderlyRun)
    return LastTurns.count(S.What) ? LastTurns.lookup(S.What)
                                   : ExitTurn + S.Index;
  if (const uint32_t First = FirstTurns.lookup(S.Owner))
    return First + S.Index;
  // A callback that the shutdown posts gets the position of the call that posts
  // it.
  const Step *Posted = S.Owner->Registration;
  return Posted && !Posted->does(Effect::Start) ? turnOf(*Posted) : 0;
}

/// The innermost function that has a name.
static std::string describeFunction(const Step &S) {
  for (const Scope *In = S.In; In->Parent; In = In->Parent)
    if (const Function *F = In->Of->Called;
        F && F->Kind == Function::Ordinary && F->Signature && In->Site)
      return "'" + F->Signature->QualifiedName.str() + "'";
  if (S.In->AtExit)
    return "the destruction of the globals";
  if (S.Owner->Kind != EntryPoint::Callback || S.Owner->isHandler())
    return describe(*S.Owner);
  return "a callback from " + describe(S.Owner->origin());
}

Moment Timeline::momentAt(Moment::Form Kind, const Step &S) const {
  return {Kind, S.What->At, describeFunction(S),
          Kind > Moment::Handles ? turnOf(S) : 0};
}

/// Returns the occurrence of \p S that belongs to the shutdown: the last one
/// before the exit. The same call may run earlier too, as when a start fails.
const Step *Timeline::onWayOut(const Step *S) const {
  const Step *Run = Model.OrderlyRun;
  if (!S || !Run)
    return S;
  const StepList Twins =
      Model.steps().findAll(S->where(), S->What->Does, [&](const Step &Twin) {
        return Twin.What->At == S->What->At &&
               (Twin.Owner == Run->Owner ? turnOf(Twin) > turnOf(*Run)
                                         : turnOf(Twin) != 0);
      });
  const auto RankOf = [&](const Step *Twin) {
    return std::pair(turnOf(*Twin) < ExitTurn, turnOf(*Twin));
  };
  const auto *Last = std::max_element(
      Twins.begin(), Twins.end(),
      [&](const Step *A, const Step *B) { return RankOf(A) < RankOf(B); });
  return Twins.empty() ? nullptr : *Last;
}

const Step *Timeline::findWakeUp(const Resource &Work) const {
  const Step *Found = nullptr;
  Work.findInBody([&](const Step &Sleep) {
    if (Sleep.does(Effect::Block) && Sleep.where())
      Found = Model.steps().find(
          Sleep.where(), Effect::Wake | Effect::Unblock,
          [&](const Step &S) { return turnOf(S) != 0 && onWayOut(&S) == &S; });
    return Found != nullptr;
  });
  return Found;
}

std::vector<Moment>
Timeline::ofResource(const Resource &R,
                     llvm::ArrayRef<const Entry *> Owed) const {
  std::vector<Moment> Moments;
  std::set<Location> Started;
  for (const Step *Start : R.Starts)
    if (Started.insert(Start->What->At).second)
      Moments.push_back(momentAt(Moment::Starts, *Start));

  const Step *End = nullptr;
  const Step *Wait = nullptr;
  const Step *Detach = nullptr;
  for (const Entry *Next : Owed) {
    const auto *Met = std::get_if<Proof>(&Next->Outcome);
    if (Met && Next->Owes == Obligation::Ended)
      End = onWayOut(Met->By);
    else if (Met && Next->Owes == Obligation::Joined)
      Wait = onWayOut(Met->By);
    else if (const auto *Lost = faultIn<NeverAwaited>(Next->Outcome);
             Lost && Lost->Kind == NeverAwaited::Detached)
      Detach = Lost->At;
  }
  // Show a join even if the rule does not require it, or it is in doubt.
  if (!Wait && !Detach && R.canBeJoined())
    Wait = onWayOut(Model.steps().find(
        R.Handle, Effect::Wait, [&](const Step &S) { return turnOf(S) != 0; }));
  // A step that comes after the wait cannot be the one that stops the work.
  if (End && Wait && Model.OrderlyRun && turnOf(*End) > turnOf(*Wait))
    End = nullptr;
  const std::pair<Moment::Form, const Step *> Ending[] = {
      {R.Type->isWork() ? Moment::Stops : Moment::Closes, End},
      {Moment::Wakes, Wait ? findWakeUp(R) : nullptr},
      {Moment::Awaits, Wait},
      {Moment::Detaches, Detach}};
  for (const auto &[Kind, By] : Ending)
    if (By)
      Moments.push_back(momentAt(Kind, *By));
  return Moments;
}

std::vector<Moment> Timeline::ofSignal(const Verdict &Hooked) const {
  std::vector<Moment> Moments;
  if (const auto *Met = std::get_if<Proof>(&Hooked); Met && Met->By)
    Moments.push_back(momentAt(Moment::Handles, *Met->By));
  const auto *Missing = faultIn<MissingHook>(Hooked);
  if (const Step *Run = Missing ? Missing->Blocks : Model.OrderlyRun)
    Moments.push_back(momentAt(Moment::Runs, *Run));
  return Moments;
}

StepList Timeline::loopRuns() const {
  StepList Runs;
  llvm::DenseSet<const AccessPath *> Loops;
  Model.steps().findAnywhere(Effect::Block, [&](const Step &S) {
    if (S.What->Resource && S.What->Resource->Kind == ResourceKind::Loop &&
        !S.does(Effect::Timed) && S.where() && Loops.insert(S.where()).second)
      Runs.push_back(&S);
    return false;
  });
  return Runs;
}

std::vector<Moment> Timeline::ofLoop(const Step &Run) const {
  std::vector<Moment> Moments{momentAt(Moment::Runs, Run)};
  if (const Step *Stop = Model.steps().find(
          Run.where(),
          Effect::Stop | Effect::StopAttached | Effect::Request |
              Effect::Interrupt,
          [&](const Step &S) {
            return turnOf(S) != 0 && !S.isByDestructor() && onWayOut(&S) == &S;
          }))
    Moments.push_back(momentAt(Moment::Stops, *Stop));
  return Moments;
}

} // namespace lifecycle
