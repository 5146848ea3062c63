// What work does while it runs.
#pragma once

#include "analyses/ConditionSolver.h"

namespace lifecycle {

/// Whether it goes on until it is told to stop.
bool recurs(const SubjectModel &Model, const Resource &Work);
/// Adds the futures that recurring work assigns to the resources.
void addRunsInFlight(SubjectModel &Model);
/// Whether a callback of \p Work keeps coming, when only \p MayAct can act.
bool keepsComing(const SubjectModel &Model, const Resource &Work,
                 StepFilter MayAct);

/// Whether \p S needs the subject to be alive, when \p Work performs it.
bool touchesSubject(const SubjectModel &Model, const Step &S);
/// A step by which \p Work touches the subject, outside of \p Except.
const Step *findUseOfSubject(const SubjectModel &Model, const Resource &Work,
                             const Place *Except = nullptr);
/// The places that its branches, loops and waits depend on.
PlaceSet testedBy(const Resource &Work);

/// Whether \p S happens before \p Work has been started.
bool precedesStart(const Step &S, const Resource &Work);
/// Setting a timer anew cancels it first. A method named like onCleanupTimer
/// may do that; one that is surely a shutdown is taken at its word.
bool isPartOfRestart(const SubjectModel &Model, const Step &End,
                     const Resource &R);
/// Whether every run that starts it also ends it.
bool isSelfContained(const SubjectModel &Model, const Resource &R);
/// Whether ending it falls to the subject.
bool mustEnd(const SubjectModel &Model, const Resource &R);

} // namespace lifecycle
