#include "checks/DanglingCallbackCheck.h"
#include "checks/Wording.h"
#include "fix/Fixes.h"

namespace lifecycle {

static void reportLoans(const Ledger &Book, Reporter &Out) {
  for (const auto &[Owed, Fault] : Book.faults<DanglingLoan>()) {
    const std::string Variable = "'" + Fault.Lent.Variable.str() + "'";
    const Function &Lender = *Fault.Lent.Lender->Called;
    Finding &Found =
        Out.report(Fault.Handover,
                   "a lambda refers to the local variable " + Variable +
                       ", and can run after that is destroyed",
                   *Owed.Origin, Fault.Lent.At);
    Found.note(Fault.Lent.At, "it captures " + Variable + " by reference");
    if (Fault.Rethrow)
      Found.note(Fault.Rethrow->At, "this rethrows one task's exception while "
                                    "the others are still running");
    else
      Found.note(Lender.At, "this function returns without waiting for it");
    Found.note(Owed.Origin->site(), describe(*Owed.Of) + " runs it");
    Found.PathLength = Found.Notes.size();
  }
}

void checkDanglingCallback(const SubjectModel &Model, const Ledger &Book,
                           Reporter &Out) {
  reportLoans(Book, Out);
  for (const auto &[Owed, Fault] : Book.faults<DanglingCallback>()) {
    const Step &Registration = *Owed.Origin;
    const std::string Call = "'" + Registration.What->Call->Name.str() + "'";
    const std::string Object =
        Fault.Death ? quoted(Fault.Death->where()) : "the object";
    Finding &Found =
        Out.report(Registration.What->At,
                   "the callback of " + Call + " points to " + Object +
                       ", and can run after that is destroyed",
                   Registration);
    if (!Fault.Death)
      Found.Edits = addContext(Model, Registration, Out.TextOf);
    Found.note(
        Registration.What->At,
        Fault.Death
            ? "once the timer has expired, no cancel takes the callback back"
            : "nothing ties this connection to the object's life");
    if (Fault.Death)
      Found.note(Fault.Death->What->At,
                 "another callback of the loop destroys " + Object + " here");
    Found.note(Fault.Use->What->At, "the callback then uses " +
                                        quoted(Fault.Use->where()) + " here");
    Found.PathLength = Found.Notes.size();
  }
}

} // namespace lifecycle
