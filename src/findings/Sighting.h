// The faults that the checks find in one root, before the roots' reports are
// merged.
#pragma once

#include "findings/Finding.h"
#include "program/AnalysisRoot.h"

namespace lifecycle {

/// The things that the user of a class must do to trigger one of its faults.
struct Preconditions {
  /// Call one of these methods, or those that they override. Empty if the work
  /// starts by itself.
  std::vector<uint64_t> Starters;
  /// Call this method, or one that it overrides. Empty if no call is needed.
  std::vector<uint64_t> Method;
  /// Keep the object after that call.
  bool OutlivesMethod = false;
  /// Destroy the object while its work runs.
  bool DestroysWhileRunning = false;
  /// Destroy the object without having started it.
  bool DestroysUnstarted = false;
  /// Deploy a program that may be only a small tool.
  bool DeploysSmallProgram = false;
  /// Call this function again and again, since each call leaks only one
  /// descriptor. 0 if one call is enough.
  uint64_t Repeats = 0;
};

/// A fault as one root sees it.
struct Sighting {
  Finding Found;
  std::pair<Location, Location> Fault;
  /// The calls that lead to the start, from the root's own down to the
  /// library's.
  std::vector<Location> StartCalls;
  /// The member that holds the resource.
  std::string Member;
  /// How many members lead from the root to the resource.
  unsigned Depth = 0;
  Owner Kind = Owner::Class;
  /// The root is a class or a struct, which has this name.
  bool IsOfClass = false;
  StringRef Class;
  /// The classes between the root and the start.
  std::vector<StringRef> Parts;
  /// The location of the edit that removes it, if other faults can share that.
  Location Edit;
  Preconditions Needs;
};

/// What one root does about work that an object of another class starts.
struct OwnerOfWork {
  /// Where the root is defined.
  Location Home;
  Location Start;
  /// The classes between the root and the start.
  std::vector<StringRef> Parts;
  /// Those Parts that the root destroys only after it has joined the work.
  std::vector<StringRef> SafeParts;
};

/// Everything that the checks report for one root.
struct RootReport {
  std::vector<Sighting> Faults;
  std::vector<OwnerOfWork> Owners;
};

} // namespace lifecycle
