#include "checks/ShutdownOrderCheck.h"
#include "fix/Fixes.h"

namespace lifecycle {

static std::string whatEnds(const Step &End) {
  const bool Closes = End.does(Effect::Close) && !End.isByDestructor();
  return quoted(End.where()) + (Closes ? " is closed" : " is destroyed");
}

/// What to do, for the note at the step that comes too late.
static std::string cure(const EarlyEnd &Early) {
  const Place *Ended = Early.End->where();
  if (Ended->Via.Kind == Selector::DerivedPart)
    return "end it in the derived class's destructor";
  if (!Early.End->In->Implicit)
    return (Early.End->does(Effect::Close) ? "close " : "destroy ") +
           quoted(Ended) + " after it";
  return Early.Late->In->Implicit
             ? "declare " + quoted(Ended->topMember()) + " before it"
             : "do that in the destructor of the class that holds " +
                   quoted(Ended->topMember());
}

static void reportEarlyEnd(const SubjectModel &Model, const EarlyEnd &Early,
                           const Resource &Work, Reporter &Out) {
  const std::string Name = quoted(Work.Handle);
  const bool Awaited = Early.Late->does(Effect::Wait);
  Finding &Found = Out.report(Early.End->site(),
                              whatEnds(*Early.End) + " while " +
                                  describe(Work) + " may still be using it",
                              Work.start(), Early.End->What->At);
  Found.Member = Early.End->where()->topMember()->name();
  Found
      .note(Early.Use->site(),
            Name + " uses " + quoted(Early.End->where()) + " here")
      .note(Early.Late->site(), Name +
                                    (Awaited ? " is awaited" : " is stopped") +
                                    " only here; " + cure(Early))
      .Edits = reorder(Model, Early, &Work, Out.TextOf);
}

static void reportEarlyLibraryEnd(const SubjectModel &Model,
                                  const EarlyEnd &Early, Reporter &Out) {
  const std::string Dependant =
      Early.Late->What->Resource->Name + " " + quoted(Early.Late->where());
  Out.report(Early.End->site(),
             whatEnds(*Early.End) + " before " + Dependant +
                 ", which depends on it",
             *Early.End, Early.End->What->At)
      .note(Early.Late->site(), Dependant + " ends only here; " + cure(Early))
      .Edits = reorder(Model, Early, nullptr, Out.TextOf);
}

static void reportWrongPhase(const SubjectModel &Model, const Step &End,
                             const Resource &R, Reporter &Out) {
  Out.report(End.site(),
             describe(R) + " ends in " + describe(*End.Owner) + "; " +
                 (R.Type->isWork() ? "work must end before '"
                                   : "clients close in '") +
                 Model.Index.Libraries.words().StopPhases.back() + "'",
             R.start(), End.What->At)
      .note(R.start().site(), "it is started here");
}

void checkShutdownOrder(const SubjectModel &Model, const Ledger &Book,
                        Reporter &Out) {
  for (const auto &[Owed, Early] : Book.faults<EarlyEnd>()) {
    if (Owed.Of)
      reportEarlyEnd(Model, Early, *Owed.Of, Out);
    else
      reportEarlyLibraryEnd(Model, Early, Out);
  }
  for (const auto &[Owed, Fault] : Book.faults<WrongPhase>())
    reportWrongPhase(Model, *Fault.End, *Owed.Of, Out);
}

} // namespace lifecycle
