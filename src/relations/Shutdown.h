// Whether a step lies on the way from a stop request to the death of the object
// or the process.
#pragma once

#include "model/RootModel.h"

namespace lifecycle {

/// Supervisors of supervisors that are followed.
inline constexpr unsigned DeepestSupervision = 3;

/// A destructor, what follows a program's run, and any function that stops,
/// joins or closes what it does not start.
inline bool isShutdown(const EntryPoint &Root) {
  return Root.isShutdown() || Root.Joins;
}
/// False for a service whose main never gets past its run.
inline bool reachesShutdown(const RootModel &Model) {
  return Model.Analyzed.Kind != Owner::Installer &&
         (!Model.Run || Model.OrderlyRun);
}

/// Whether \p End is on the way out of a method that starts something at
/// \p Start and then runs until it is told to end.
bool followsRun(const RootModel &Model, const Step &Start, const Step &End);

/// Whether \p End is how the function of \p Start leaves early.
bool isRollback(const Step &Start, const Step &End);

/// Whether \p S is surely part of the shutdown. In main, that is what follows
/// the run.
bool isOnWayOut(const RootModel &Model, const Resource &Work, const Step &S);

/// The steps on which the owner of one resource can rely to end it.
struct ShutdownOf {
  bool includes(const Step &S, unsigned Depth = 0) const;

  const RootModel &Model;
  const Resource &R;
  bool WithDestructor = true;

private:
  bool includesInMethod(const Step &S) const;
  bool includesInCallback(const Step &S, unsigned Depth) const;
};

} // namespace lifecycle
