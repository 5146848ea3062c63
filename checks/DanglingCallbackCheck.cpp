#include "checks/DanglingCallbackCheck.h"
#include "checks/Wording.h"

namespace lifecycle {

void checkDanglingCallback(const SubjectModel &, const Ledger &Book,
                           Reporter &Out) {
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
