#include "checks/InvalidTransitionCheck.h"
#include "checks/Wording.h"
#include "fix/Fixes.h"

namespace lifecycle {

static std::string wordingOf(const InvalidCall &Fault) {
  const Activity Does = Fault.Call->Does;
  const std::string Done = hasAny(Does, Effect::Wait)     ? " is joined"
                           : hasAny(Does, Effect::Detach) ? " is detached"
                                                          : " is closed";
  switch (Fault.Kind) {
  case InvalidCall::NeverStarted:
    return Done + " on a path that never starts it";
  case InvalidCall::Again:
    return Done + " after it has already ended";
  case InvalidCall::Detached:
    return Done + " after it has been detached";
  case InvalidCall::Overwrites:
    return " is replaced while it is still joinable";
  case InvalidCall::OnItself:
    return hasAny(Does, Effect::Wait) ? " joins itself"
                                      : Done + " by its own callback";
  }
  llvm_unreachable("unknown kind of invalid call");
}

void checkInvalidTransition(const SubjectModel &Model, const Ledger &Book,
                            Reporter &Out) {
  for (const auto &[Owed, Fault] : Book.faults<InvalidCall>()) {
    const Resource &R = *Owed.Of;
    Finding &Found = Out.report(Fault.Site, describe(R) + wordingOf(Fault),
                                R.start(), Fault.Call->At);
    Found.Edits = addGuard(Model, R, Fault, Out.TextOf);
    addPath(Fault.Path, Found);
    if (Fault.Site != Fault.Call->At)
      Found.note(Fault.Call->At, "the call leads here");
  }
}

} // namespace lifecycle
