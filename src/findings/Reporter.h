// Collects findings, and keeps one for each fault.
#pragma once

#include "findings/Finding.h"
#include "findings/Wording.h"
#include "model/ResultTable.h"

namespace lifecycle {

/// A fault as one root sees it.
struct Sighting {
  Finding Found;
  std::pair<Location, Location> Fault;
  /// The calls that lead to the start, from the root's own down to the
  /// library's.
  std::vector<Location> StartCalls;
  /// The member that holds the resource.
  std::string Member;
  Owner Kind = Owner::Class;
  /// The root is a class or a struct, which has this name.
  bool IsOfClass = false;
  StringRef Class;
  /// The classes between the root and the start.
  std::vector<StringRef> Parts;
  /// It needs an owner that destroys the object while the work runs, and all
  /// the owners are visible.
  bool DependsOnOwners = false;
};

/// What one root does about work that an object of another class starts.
struct OwnerOfWork {
  Location Start;
  /// The classes between the root and the start.
  std::vector<StringRef> Parts;
  /// Those of them that it destroys only once it has joined the work.
  std::vector<StringRef> SafeParts;
};

/// All that one root has to say.
struct RootReport {
  std::vector<Sighting> Faults;
  std::vector<OwnerOfWork> Owners;
};

/// A class's fault shows again in each class that holds or derives from it. It
/// is reported once, for the innermost. It shows in the functions and programs
/// that use the class as well, and these report only what nobody else does.
class Reporter {
public:
  Reporter(const Settings &Options, TextSource TextOf)
      : TextOf(TextOf), Options(Options) {}

  void begin(StringRef Check, const RootModel &Model);
  /// A fault of the resource that \p Start began. \p Cause tells it from other
  /// faults of that resource, in whichever class it is seen.
  Finding &report(Location At, std::string Message, const Step &Start,
                  Location Cause = {});
  /// A fault of a signal handler, whoever installs it.
  Finding &report(Location At, std::string Message, const Function &Handler);
  /// A fault of main.
  Finding &report(Location At, std::string Message);

  /// Says of the last fault that an owner who stops the work first avoids it.
  void dependsOnOwners();
  /// \p Join is null unless it comes before anything ends under the work.
  void noteOwner(const Step &Start, const Step *Join);

  RootReport take();
  void absorb(const RootReport &OfOthers);
  /// In the order of their locations.
  std::vector<Finding> finish(bool KeepIgnored);

  /// For the fixes.
  const TextSource TextOf;

private:
  std::vector<StringRef> partsAround(const Step &Start) const;
  bool isIgnored(StringRef Class) const;
  bool isAvoidedByOwners(const Sighting &Fault) const;
  void dropFaultsOfParts(std::vector<Sighting *> &Sorted) const;
  static void dropFaultsOfOthers(std::vector<Sighting *> &Sorted);

  const Settings &Options;
  StringRef Check;
  const RootModel *Model = nullptr;
  std::deque<Sighting> Entries;
  std::vector<OwnerOfWork> Owners;
};

} // namespace lifecycle
