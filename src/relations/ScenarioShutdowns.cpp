// Follows a started resource through its owner's shutdown methods, in each
// order in which they may be called.

#include "relations/Scenarios.h"

namespace lifecycle {

bool Scenarios::isTriedByDestructor() const {
  return Model.steps().find(R.Handle, Effect::Wait, [&](const Step &S) {
    return S.Owner == &Model.last() && S.What->At == End.What->At;
  });
}

/// Whether \p Method, which frees a struct, has left it whole and returned an
/// error code. The caller must then try again.
static bool refusesToFree(const RootModel &Model, const EntryPoint &Method,
                          const PathState &Left) {
  const auto Status = Left.Variables.find(Method.Body);
  return Model.Analyzed.Kind == Owner::Struct &&
         Status != Left.Variables.end() && Status->second.Now.isConstant() &&
         Status->second.Now.Low < 0 &&
         Model.steps().find(
             Model.self(), EventKind::Destroy,
             [&](const Step &S) { return S.Owner == &Method; });
}

PathStates Scenarios::survivors(PathStates From,
                                llvm::ArrayRef<const EntryPoint *> Sequence) {
  const size_t Abandoned = Flow.Abandoned.size();
  const auto HasLostHandle = [&](const PathState &State) {
    const auto Held = State.Variables.find(R.Handle);
    return State.Is == Status::Running && R.is(ResourceKind::Client) &&
           Held != State.Variables.end() && Held->second.Now.isConstant();
  };
  for (const EntryPoint *Method : Sequence) {
    HandleState::Outcome Result =
        Flow.follow(*Method, Stage::Shutdown, std::move(From));
    From = std::move(Result.Returned);
    llvm::erase_if(From, [&](const PathState &State) {
      return refusesToFree(Model, *Method, State);
    });
    // The destructor runs after a throw too, and makes the same attempt.
    if (Method != &Model.last() && isTriedByDestructor())
      llvm::append_range(From, Result.Thrown);
    // No later method can end a client whose handle has been overwritten.
    llvm::copy_if(From, std::back_inserter(Flow.Abandoned), HasLostHandle);
    llvm::erase_if(From, HasLostHandle);
  }
  From.insert(From.end(), Flow.Abandoned.begin() + Abandoned,
              Flow.Abandoned.end());
  Flow.Abandoned.resize(Abandoned);
  llvm::erase_if(
      From, [](const PathState &State) { return State.Is != Status::Running; });
  return From;
}

/// Whether \p Stop is local to its file and the root's interface calls it, so
/// that it runs only under the guards of that interface.
static bool isHelper(const RootModel &Model, const EntryPoint &Stop) {
  const auto CallsIt = [&](const EntryPoint &T) {
    return T.Body && T.Visibility == Access::Public &&
           Model.Index.modRef().mayCall(T.Body->Self.Id, Stop.Body->Self.Id);
  };
  return Stop.Visibility == Access::Private && Stop.Body &&
         !Model.Index.calls().isCallback(Stop.Body->Self.Id) &&
         llvm::any_of(Model.steps().all(), CallsIt);
}

void Scenarios::shutDown(const PathState &From, bool HasReportedFailure) {
  const EntryPoint *Destructor = &Model.last();
  std::vector<const EntryPoint *> Enders;
  std::vector<const EntryPoint *> Others;
  for (const EntryPoint *Stop : Model.namedShutdowns())
    if (!starts(*Stop) &&
        (Stop->Visibility == Access::Public || !Model.Analyzed.isClass()))
      (Relevant.actsOnHandle(*Stop->Root) ? Enders : Others).push_back(Stop);

  // Report invalid calls only for call orders that are certain to occur.
  survivors({From}, Destructor);
  const size_t OfDestructor = Flow.InvalidCalls.size();
  for (const EntryPoint *Stop : Enders)
    if ((Stop->Role.Kind == MethodRole::Shutdown || Enders.size() == 1) &&
        !isHelper(Model, *Stop))
      survivors({From}, {Stop, Destructor});
  // A caller need not stop what has failed to start. But a close that first
  // tests the handle is meant to be safe in any state.
  const bool ClosesIfOpen = R.is(ResourceKind::Client) && !End.guards().empty();
  discardInvalid(OfDestructor, [&](const HandleState::Invalid &Call) {
    return HasReportedFailure &&
           (Call.Fault.Kind != InvalidCall::Again || !ClosesIfOpen);
  });
  const size_t Kept = Flow.InvalidCalls.size();

  // Report a skipped end only if it is skipped in every order of calls.
  std::vector<std::vector<const EntryPoint *>> Orders{Enders, Others};
  llvm::append_range(Orders.back(), Enders);
  Orders.emplace_back(Enders.rbegin(), Enders.rend());
  for (const EntryPoint *Other : Others) {
    Orders.push_back({Other});
    llvm::append_range(Orders.back(), Enders);
  }
  // The most favourable order decides: one that leaves nothing running, or else
  // one that does so only on unsure paths.
  std::optional<PathState> Left;
  const bool AlwaysSkips =
      From.Is == Status::Running && llvm::all_of(Orders, [&](auto Order) {
        Order.push_back(Destructor);
        const PathStates Next = survivors({From}, Order);
        const auto Sure = llvm::find_if(
            Next, [](const PathState &State) { return !State.Unsure; });
        if (!Next.empty() && (!Left || Sure == Next.end()))
          Left = Sure == Next.end() ? Next.front() : *Sure;
        return !Next.empty();
      });
  Flow.InvalidCalls.resize(Kept);
  if (AlwaysSkips)
    blame(*Left, From.Path.get());
}

} // namespace lifecycle
