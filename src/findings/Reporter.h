// Collects what the checks say of one root.
#pragma once

#include "findings/Sighting.h"
#include "findings/Wording.h"
#include "model/ResultTable.h"

namespace lifecycle {

class Reporter {
public:
  explicit Reporter(TextSource TextOf) : TextOf(TextOf) {}

  void begin(StringRef Check, const RootModel &Model);
  /// A fault of the resource that \p Start began. \p Cause tells it from other
  /// faults of that resource, in whichever class it is seen.
  Finding &report(Location At, std::string Message, const Step &Start,
                  Location Cause = {});
  /// A fault of a signal handler, whoever installs it.
  Finding &report(Location At, std::string Message, const Function &Handler);
  /// A fault of main.
  Finding &report(Location At, std::string Message);

  // These say more of the last fault.

  /// An edit at \p At removes it, and any other fault of the check that says
  /// so.
  void isRemovedAt(Location At) { Entries.back().Edit = At; }
  /// A user meets it only by a call of \p Method, or by the destruction of an
  /// object whose work still runs.
  void happensIn(const EntryPoint &Method);
  /// A user meets it only by keeping the object after a call of \p Method.
  void happensAfter(const EntryPoint &Method);

  /// \p Join is null unless it comes before anything ends under the work.
  void noteOwner(const Step &Start, const Step *Join);

  RootReport take();

  /// For the fixes.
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
