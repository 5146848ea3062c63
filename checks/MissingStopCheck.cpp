#include "checks/MissingStopCheck.h"
#include "fix/Fixes.h"

namespace lifecycle {

static Finding &reportNeverEnded(const SubjectModel &Model, const Resource &R,
                                 const NeverEnded &Fault, Reporter &Out) {
  if (Fault.OnlyStopped)
    return Out
        .report(R.start().site(), describe(R) + " is stopped but never closed",
                R.start())
        .note(Fault.OnlyStopped->site(),
              "its event loop still refers to it after this");
  const bool IsWork = R.Type->isWork();
  const std::string Verb = IsWork ? "stop" : "close";
  Finding &Found = Out.report(
      R.start().site(),
      describe(R) + (IsWork ? " is started but " : " is opened but ") +
          (Fault.NamedOnly
               ? std::string("no named shutdown ") +
                     (Model.Judged.isClass() ? "method " : "function ") + Verb +
                     "s it"
               : (IsWork ? "never stopped" : "never closed")),
      R.start());
  if (Fault.Use)
    Found.note(Fault.Use->site(),
               "it uses " + quoted(Fault.Use->where()) + " here");
  const Trace &Home = *Fault.Home;
  if (Home.Kind == Trace::Destructor &&
      (Fault.NamedOnly || Home.At == Model.Judged.At))
    return Found.note(Model.Judged.At, "add a shutdown method to '" +
                                           Model.Judged.Name.str() + "', and " +
                                           Verb + " it there");
  return Found.note(Home.At, Verb + " it here, in " + describe(Home));
}

void checkMissingStop(const SubjectModel &Model, const Ledger &Book,
                      Reporter &Out) {
  for (const auto &[Owed, Fault] : Book.faults<NeverEnded>())
    reportNeverEnded(Model, *Owed.Of, Fault, Out).Edits =
        addMissingEnd(Model, Book, *Owed.Of, Fault, Out.TextOf);

  for (const auto &[Owed, Fault] : Book.faults<OverrideMissed>()) {
    const std::string Stop = describe(*Fault.Join->Owner);
    Out.report(Owed.Origin->site(),
               describe(*Owed.Of) +
                   " is started but not stopped when the object is destroyed",
               *Owed.Origin)
        .note(Fault.Call->At, "the base's destructor calls " + Stop +
                                  " here, when the overrides are gone")
        .note(Fault.Join->site(), "only this override joins it; call " + Stop +
                                      " in the derived class's destructor");
  }
  for (const auto &[Owed, Fault] : Book.faults<LeftRunning>()) {
    const Resource &R = *Owed.Of;
    Out.report(R.start().site(),
               describe(R) + " is started but still " +
                   (R.is(ResourceKind::Server) ? "listens" : "runs") +
                   " after " + describe(*Fault.Stop),
               R.start())
        .note(Fault.Stop->At, "stop it here, in " + describe(*Fault.Stop))
        .Edits = addEnd(Model, R, *Fault.Stop, Out.TextOf);
  }

  for (const auto &[Owed, Fault] : Book.faults<ComponentLeftRunning>())
    Out.report(Owed.Origin->site(),
               quoted(Owed.Origin->where()) +
                   " is started but still runs after " + describe(*Fault.Stop),
               *Owed.Origin)
        .note(Fault.StartedAt, "it starts its " + Fault.Noun.str() + " here")
        .note(Fault.Stop->At, "call its '" + Fault.Remedy.str() +
                                  "' here, in " + describe(*Fault.Stop));
}

} // namespace lifecycle
