// Whether a step lies between a stop request and the destruction of the object
// or the exit of the process.
#pragma once

#include "model/RootModel.h"

namespace lifecycle {

/// How deep to follow chains of work that is joined by other work.
inline constexpr unsigned DeepestSupervision = 3;

/// True for a destructor, the code after a program's run loop, and any function
/// that stops, joins or closes something that it did not start.
inline bool isShutdown(const EntryPoint &Root) {
  return Root.isShutdown() || Root.Joins;
}
/// False for a service whose main never gets past its run loop.
inline bool reachesShutdown(const RootModel &Model) {
  return Model.Analyzed.Kind != Owner::Installer &&
         (!Model.Run || Model.OrderlyRun);
}

/// Whether \p End is in the cleanup code of a method that starts something at
/// \p Start and then runs until it is told to end.
bool followsRun(const RootModel &Model, const Step &Start, const Step &End);

/// Whether \p End is on an early exit from the function of \p Start.
bool isRollback(const Step &Start, const Step &End);

/// Whether \p S, if it is in main, comes after the service's run loop. Steps of
/// other entry points always pass.
bool isOnWayOut(const RootModel &Model, const Resource &Work, const Step &S);

/// The steps on which the owner of one resource can rely to end it.
class ShutdownOf {
public:
  ShutdownOf(const RootModel &Model, const Resource &R,
             bool WithDestructor = true)
      : Model(Model), R(R), WithDestructor(WithDestructor) {}

  bool includes(const Step &S, unsigned Depth = 0) const;

private:
  bool includesInMethod(const Step &S) const;
  bool includesInCallback(const Step &S, unsigned Depth) const;
  bool includesJoinOf(const Resource &Thread, unsigned Depth) const;

  const RootModel &Model;
  const Resource &R;
  bool WithDestructor;
  /// Threads that join one another would otherwise be searched once for each
  /// chain of their joins.
  mutable llvm::SmallDenseMap<std::pair<const Resource *, unsigned>, bool>
      Joined;
};

} // namespace lifecycle
