#include "checks/ShutdownOrderCheck.h"
#include "fix/Fixes.h"
#include "model/Hang.h"

namespace lifecycle {

static std::string whatEnds(const Step &End) {
  const bool Closes = End.does(Effect::Close) && !End.does(Effect::Implied);
  return quoted(End.where()) + (Closes ? " is closed" : " is destroyed");
}

/// What to do, for the note at the step that comes too late.
static std::string cure(const EarlyEnd &Early) {
  const Place *Ended = Early.End->where();
  if (Ended->Step.substr(0, 1) == DerivedPart)
    return "end it in the derived class's destructor";
  if (!Early.End->In->Implicit)
    return (Early.End->does(Effect::Close) ? "close " : "destroy ") +
           quoted(Ended) + " after it";
  return Early.Late->In->Implicit
             ? "declare " + quoted(Ended->topMember()) + " before it"
             : "do that in the destructor of the class that holds " +
                   quoted(Ended->topMember());
}

static void reportEarlyEnd(const Lifecycle &Life, const EarlyEnd &Early,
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
      .Edits = reorder(Life, Early, &Work, Out.TextOf);
}

static void checkPhases(const Lifecycle &Life, Reporter &Out) {
  const Names &Phases = Life.Known.Libraries.words().StopPhases;
  for (const Resource &R : Life.resources())
    if (const Step *End =
            isSubjectsToEnd(Life, R) ? findEndInWrongPhase(Life, R) : nullptr)
      Out.report(End->site(),
                 describe(R) + " ends in " + describe(*End->Owner) + "; " +
                     (R.Type->isWork() ? "work must end before '"
                                       : "clients close in '") +
                     Phases.back() + "'",
                 R.start(), End->What->At)
          .note(R.start().site(), "it is started here");
}

void checkShutdownOrder(const Lifecycle &Life, Reporter &Out) {
  PlaceSet Reported;
  for (const Resource &Work : Life.resources())
    for (const EarlyEnd &Early : findEarlyEnds(Life, Work))
      if (Reported.insert(Early.End->where()) &&
          !causesHang(Life, Early.End->where()))
        reportEarlyEnd(Life, Early, Work, Out);

  for (const EarlyEnd &Early : findEarlyLibraryEnds(Life)) {
    if (!Reported.insert(Early.End->where()))
      continue;
    const std::string Dependant =
        Early.Late->What->Resource->Name + " " + quoted(Early.Late->where());
    Out.report(Early.End->site(),
               whatEnds(*Early.End) + " before " + Dependant +
                   ", which depends on it",
               *Early.End, Early.End->What->At)
        .note(Early.Late->site(), Dependant + " ends only here; " + cure(Early))
        .Edits = reorder(Life, Early, nullptr, Out.TextOf);
  }

  // A close under work is in the wrong phase too, but is one fault.
  if (Life.Known.Options.Strict && Reported.empty())
    checkPhases(Life, Out);
}

} // namespace lifecycle
