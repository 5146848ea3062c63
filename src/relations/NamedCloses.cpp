#include "relations/NamedCloses.h"

namespace lifecycle {

/// A task that opens a client itself expects it to be closed, and may well be
/// woken that way.
static bool opensItself(const Task &User, const Step &End) {
  return User.Work.findInBody([&](const Step &S) {
    return S.does(EventKind::Delegate) && S.where() == End.where() &&
           llvm::any_of(End.What->Resource->Calls, [&](const CallRule &Rule) {
             return hasAny(Rule.Does, Effect::Start) &&
                    beginsWithWord(S.What->Call->Name, Rule.Words);
           });
  });
}

/// If nothing else can make the task exit, the close is how a queue tells its
/// reader to stop.
static bool isOnlyStopRequest(const Task &User, const Step &End) {
  const auto Decides = [&](const Step &S) {
    return S.does(EventKind::Use) && S.where() == End.where() && S.In->Loop &&
           dependsOn(S.Owner->Steps[S.In->Loop->Begin].What->Until,
                     Condition::Untracked);
  };
  return !User.Ended.stop() && User.Work.findInBody(Decides);
}

/// Whether the branch that closes the client goes on to create it again.
static bool isReopenedAtOnce(const RootModel &Model, const Step &End) {
  const MethodWords &Words = Model.Index.Libraries.words();
  const auto Renews = [&](const Step &Call) {
    const auto IsByCall = [&](const Step &Use) {
      return Use.What->At == Call.What->At;
    };
    return Call.In == End.In && mayReach(End, Call) && Call.What->Call &&
           (containsWord(Call.What->Call->Name, Words.Makes) ||
            beginsWithWord(Call.What->Call->Name, Words.Restarts)) &&
           Model.steps().find(End.where(), EventKind::Use, IsByCall);
  };
  return End.isConditional() &&
         Model.steps().findAnywhere(EventKind::Unseen, Renews);
}

bool isExpectedBy(const Task &User, const Step &End) {
  return End.What->Rule && !End.What->Rule->Words.empty() &&
         (opensItself(User, End) || isOnlyStopRequest(User, End) ||
          isReopenedAtOnce(User.Model, End));
}

} // namespace lifecycle
