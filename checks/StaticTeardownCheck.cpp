#include "checks/StaticTeardownCheck.h"
#include "checks/Wording.h"

namespace lifecycle {

static Finding &reportUnderWork(const SubjectModel &Model, const Resource &Work,
                                const DeadGlobal &Fault, Reporter &Out) {
  const Location Declared = Fault.Destruction->What->At;
  const Span &Body = Model.Judged.Body->Written.Body;
  const Location End =
      Body ? Location{Model.Judged.At.File, Body.End - 1} : Model.Judged.At;
  const std::string Global = quoted(Fault.Destruction->where());
  const std::string Cause = Fault.Exit
                                ? "'" + Fault.Exit->What->Call->Name.str() + "'"
                                : "the return from 'main'";
  Finding &Found = Out.report(Fault.Exit   ? Fault.Exit->What->At
                              : Fault.Late ? Declared
                                           : End,
                              Cause + " destroys " + Global + " while " +
                                  describe(Work) + " may still be using it",
                              Work.start());
  Found.note(Work.start().What->At, "it is started here")
      .note(Fault.Use->What->At, "it uses " + Global + " here");
  if (Fault.Late)
    Found.note(Fault.Late->What->At,
               "it is awaited only as " + quoted(Fault.Late->where()) +
                   " is destroyed; make " + Global + " before this");
  return Found;
}

static Finding &reportUnderDestructor(const DeadGlobal &Fault, Reporter &Out) {
  const std::string Global = quoted(Fault.Destruction->where());
  const std::string User = quoted(Fault.Late->where());
  return Out
      .report(Fault.Destruction->What->At,
              Global + " is destroyed at exit before " + User +
                  ", whose destructor uses it",
              *Fault.Destruction)
      .note(Fault.Use->What->At, "it is used here")
      .note(Fault.Late->What->At,
            User + " is made first, so it is destroyed last");
}

void checkStaticTeardown(const SubjectModel &Model, const Ledger &Book,
                         Reporter &Out) {
  for (const auto &[Owed, Fault] : Book.faults<DeadGlobal>()) {
    Finding &Found = Owed.Of ? reportUnderWork(Model, *Owed.Of, Fault, Out)
                             : reportUnderDestructor(Fault, Out);
    Found.Member = Fault.Destruction->where()->name();
  }
}

} // namespace lifecycle
