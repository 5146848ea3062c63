// Collects the findings of the checks for one root.
#pragma once

#include "findings/Sighting.h"
#include "findings/Wording.h"
#include "model/ResultTable.h"

namespace lifecycle {

class Reporter {
public:
  explicit Reporter(TextSource TextOf) : TextOf(TextOf) {}

  void begin(StringRef Check, const RootModel &Model);
  /// Reports a fault of the resource started at \p Start. \p Cause tells it
  /// apart from the resource's other faults, in whichever class it is seen.
  Finding &report(Location At, std::string Message, const Step &Start,
                  Location Cause = {});
  /// Reports a fault of a signal handler, regardless of who installs it.
  Finding &report(Location At, std::string Message, const Function &Handler);
  /// Reports a fault of main.
  Finding &report(Location At, std::string Message);

  // These add details to the most recently reported fault.

  /// Records that one edit at \p At removes this fault, and every other fault
  /// of the check with the same \p At.
  void isRemovedAt(Location At) { Entries.back().Edit = At; }
  /// Records that the fault occurs only if a user calls \p Method, or destroys
  /// an object whose work is still running.
  void happensIn(const EntryPoint &Method);
  /// Records that the fault occurs only if the object is kept after \p Method.
  void happensAfter(const EntryPoint &Method);

  /// Records that the fault occurs only if an object is never started.
  void happensIfNeverStarted() {
    Entries.back().Needs.DestroysUnstarted = true;
  }
  /// Records that the fault matters only if the program is deployed as a
  /// service, although it is small enough to be a tool.
  void happensIfDeployed() { Entries.back().Needs.DeploysSmallProgram = true; }
  /// The last fault does harm only if \p F is called again and again.
  void happensIfRepeated(const Function &F) {
    Entries.back().Needs.Repeats = F.Self.Id;
  }
  /// \p Join is null unless it precedes the end of everything the work uses.
  void noteOwner(const Step &Start, const Step *Join);

  RootReport take();

  /// The source text, which the fixes need.
  const TextSource TextOf;

private:
  std::vector<StringRef> partsAround(const Step &Start) const;
  std::vector<uint64_t> startersOf(const Step &Start) const;
  std::vector<uint64_t> namesOf(const EntryPoint &Method) const;

  StringRef Check;
  const RootModel *Model = nullptr;
  std::deque<Sighting> Entries;
  std::vector<OwnerOfWork> Owners;
};

} // namespace lifecycle
