// Collects findings, and keeps one for each fault.
#pragma once

#include "checks/Finding.h"
#include "checks/Wording.h"
#include "model/Ledger.h"

namespace lifecycle {

/// A fault as one subject sees it.
struct Sighting {
  Finding Found;
  std::pair<Location, Location> Fault;
  /// The member that holds the resource.
  std::string Member;
  Owner Kind = Owner::Class;
  /// The subject is a class or a struct, which has this name.
  bool IsOfClass = false;
  StringRef Class;
  /// The classes between the subject and the start.
  std::vector<StringRef> Parts;
};

/// A class's fault shows again in each class that holds or derives from it. It
/// is reported once, for the innermost. It shows in the functions and programs
/// that use the class as well, and these report only what nobody else does.
class Reporter {
public:
  Reporter(const Settings &Options, TextSource TextOf)
      : TextOf(TextOf), Options(Options) {}

  void begin(StringRef Check, const SubjectModel &Model);
  /// A fault of the resource that \p Start began. \p Cause tells it from other
  /// faults of that resource, in whichever class it is seen.
  Finding &report(Location At, std::string Message, const Step &Start,
                  Location Cause = {});
  /// A fault of a signal handler, whoever installs it.
  Finding &report(Location At, std::string Message, const Function &Handler);
  /// A fault of main.
  Finding &report(Location At, std::string Message);

  std::vector<Sighting> take();
  void absorb(llvm::ArrayRef<Sighting> OfOthers);
  /// In the order of their locations.
  std::vector<Finding> finish(bool KeepIgnored);

  /// For the fixes.
  const TextSource TextOf;

private:
  bool isIgnored(StringRef Class) const;
  void dropFaultsOfParts(std::vector<Sighting *> &Sorted) const;
  static void dropFaultsOfOthers(std::vector<Sighting *> &Sorted);

  const Settings &Options;
  StringRef Check;
  const SubjectModel *Model = nullptr;
  std::deque<Sighting> Entries;
};

} // namespace lifecycle
