#include "checks/ShutdownOrderCheck.h"
#include "analyses/Hang.h"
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

static void checkPhases(const SubjectModel &Model, Reporter &Out) {
  const Names &Phases = Model.Index.Libraries.words().StopPhases;
  for (const Resource &R : Model.resources())
    if (const Step *End =
            mustEnd(Model, R) ? findEndInWrongPhase(Model, R) : nullptr)
      Out.report(End->site(),
                 describe(R) + " ends in " + describe(*End->Owner) + "; " +
                     (R.Type->isWork() ? "work must end before '"
                                       : "clients close in '") +
                     Phases.back() + "'",
                 R.start(), End->What->At)
          .note(R.start().site(), "it is started here");
}

void checkShutdownOrder(const SubjectModel &Model, Reporter &Out) {
  PlaceSet Reported;
  for (const Resource &Work : Model.resources())
    for (const EarlyEnd &Early : findEarlyEnds(Model, Work))
      if (Reported.insert(Early.End->where()) &&
          !causesHang(Model, Early.End->where()))
        reportEarlyEnd(Model, Early, Work, Out);

  for (const EarlyEnd &Early : findEarlyLibraryEnds(Model)) {
    if (!Reported.insert(Early.End->where()))
      continue;
    const std::string Dependant =
        Early.Late->What->Resource->Name + " " + quoted(Early.Late->where());
    Out.report(Early.End->site(),
               whatEnds(*Early.End) + " before " + Dependant +
                   ", which depends on it",
               *Early.End, Early.End->What->At)
        .note(Early.Late->site(), Dependant + " ends only here; " + cure(Early))
        .Edits = reorder(Model, Early, nullptr, Out.TextOf);
  }

  // A close under work is in the wrong phase too, but is one fault.
  if (Model.Index.Options.Strict && Reported.empty())
    checkPhases(Model, Out);
}

} // namespace lifecycle
