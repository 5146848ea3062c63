#include "checks/SkippedCleanupCheck.h"
#include "checks/Wording.h"

namespace lifecycle {

static std::string describeFunction(StringRef Name) {
  if (Name == ConstructorName)
    return "the constructor";
  if (Name.empty())
    return "a lambda";
  return Name.front() == '~' ? "the destructor" : "'" + Name.str() + "'";
}

void checkSkippedCleanup(const SubjectModel &, const Ledger &Book,
                         Reporter &Out) {
  for (const auto &[Owed, Fault] : Book.faults<SkippedEnd>()) {
    const Resource &R = *Owed.Of;
    const StringRef Leaves =
        Fault.Skip.Kind == Hop::Throws ? " can throw" : " can return";
    const StringRef Omitted =
        R.canBeJoined() ? " without waiting for " : " without closing ";
    Finding &Found = Out.report(
        Fault.Skip.At,
        (describeFunction(Fault.Skip.Name) + Leaves + Omitted + describe(R))
            .str(),
        R.start(), Fault.Skip.At);
    addPath(Fault.Path, Found);
    Found.note(Fault.End->What->At, R.canBeJoined() ? "this wait is skipped"
                                                    : "this close is skipped");
  }
}

} // namespace lifecycle
