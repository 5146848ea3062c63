// Stops a base class's work before the derived class is torn down.
#include "fix/Fixes.h"
#include "fix/Routine.h"
#include "program/NodeQueries.h"
#include "relations/ConditionSolver.h"

namespace lifecycle {

static bool isDestructor(const Scope &In) {
  return In.Of->Called && In.Of->Called->Name.take_front() == "~";
}

/// The call of a method by which a base's destructor always comes to \p Join.
static const Scope *findStopByBase(const RootModel &Model, const Step &Join) {
  for (const Scope *In = Join.In; In->Parent; In = In->Parent) {
    const Scope &Caller = *In->Parent;
    if (In->Of->Called && !isDestructor(*In) && isDestructor(Caller) &&
        !In->Guard && In->Of->Receiver == Model.self() &&
        Caller.Of->Called->Owner != symbolOf(*Model.rootClass()).Id)
      return In;
  }
  return nullptr;
}

/// Whether the root class can call \p Stop by its bare name, and then gets the
/// body that the base's destructor gets.
static bool canCall(const RootModel &Model, const Function &Stop) {
  const Method *Found =
      Model.Index.findMethod(*Model.rootClass(), [&](const Method &M) {
        return M.Signature->Name == Stop.Name;
      });
  return Found && Found->Signature->Target.Id == Stop.Self.Id &&
         Found->Visibility != Access::Private && Stop.Parameters == 0;
}

/// Whether a second call of \p Stop skips \p Join, as the base's destructor
/// will still make one.
static bool joinsOnlyOnce(const RootModel &Model, const Scope &Stop,
                          const Step &Join) {
  const auto IsWritten = [&](const AccessPath *Guard) {
    return Model.steps().find(Guard, EventKind::Write, [&](const Step &S) {
      return Stop.contains(S) && !S.isConditional(&Join);
    });
  };
  const auto TestsHandle = [&](const Node &N) {
    return N.Kind == Node::Call &&
           llvm::any_of(Model.Index.rulesFor(*N.Target),
                        [](const CallRule *Rule) {
                          return Rule->Means == Operation::Alive;
                        });
  };
  return llvm::any_of(testedBy(Join.guards(&Stop)), IsWritten) ||
         (Join.isConditional() &&
          anyNode(Join.In->enclosingCall()->Of->Called->Body, TestsHandle));
}

/// Whether something that now comes before \p Stop may be what ends \p Work.
static bool isHelpedBefore(const RootModel &Model, const Resource &Work,
                           const Scope &Stop, const EntryPoint &Destructor) {
  const AccessPathSet Tested = testedBy(Work);
  return llvm::any_of(
      llvm::make_range(Destructor.Steps.begin(),
                       Destructor.Steps.begin() + Stop.Begin),
      [&](const Step &S) {
        return S.does(Effect::Wake | Effect::WakeOne | Effect::Request |
                      Effect::Interrupt | Effect::Unlock) ||
               (S.does(EventKind::Write) && Tested.contains(S.where()) &&
                isFlag(Model, S.where()));
      });
}

/// Whether work that \p Stop does not join also uses what ends early.
static bool leavesOtherUser(const RootModel &Model, const EarlyEnd &Early,
                            const Scope &Stop) {
  return llvm::any_of(Model.resources(), [&](const Resource &Other) {
    return Other.canBeJoined() &&
           Task(Model, Other).Uses.count(Early.End->where()) != 0 &&
           !Model.steps().find(Other.Handle, Effect::Wait,
                               [&](const Step &S) { return Stop.contains(S); });
  });
}

Fix stopBeforeTeardown(const RootModel &Model, const EarlyEnd &Early,
                       const Resource &Work, TextSource TextOf) {
  const EntryPoint &Destructor = Model.last();
  if (!Model.Analyzed.isClass() || Early.End->Owner != &Destructor ||
      Early.Late->Owner != &Destructor)
    return {};
  const Scope *Stop = findStopByBase(Model, *Early.Late);
  if (!Stop || !canCall(Model, *Stop->Of->Called) ||
      !joinsOnlyOnce(Model, *Stop, *Early.Late) ||
      isHelpedBefore(Model, Work, *Stop, Destructor) ||
      leavesOtherUser(Model, Early, *Stop))
    return {};
  const std::string Call = (Stop->Of->Called->Name + "();").str();
  if (Destructor.At == Model.Analyzed.At)
    return addDestructor(Model, {Call}, TextOf);
  const std::optional<Routine> Where =
      Routine::ofMethod(Model, Destructor, TextOf);
  return Where ? Fix{Where->prepend({Call})} : Fix();
}

} // namespace lifecycle
