// Collects findings, and keeps one for each fault.
#pragma once

#include "checks/Finding.h"
#include "checks/Wording.h"
#include "model/Ledger.h"

namespace lifecycle {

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

  void absorb(Reporter Other);
  /// In the order of their locations.
  std::vector<Finding> finish();

  /// For the fixes.
  const TextSource TextOf;

private:
  struct Entry {
    Finding Found;
    std::pair<Location, Location> Fault;
    /// The member that holds the resource.
    std::string Member;
    Owner Kind = Owner::Class;

    /// Null unless the subject is a class or a struct.
    const Type *Subject = nullptr;
    /// The classes between the subject and the start.
    llvm::SmallVector<const Type *> Parts;
  };

  bool isIgnored(const Type *Class) const;
  void dropFaultsOfParts(std::vector<Entry *> &Sorted) const;
  static void dropFaultsOfOthers(std::vector<Entry *> &Sorted);

  const Settings &Options;
  StringRef Check;
  const SubjectModel *Model = nullptr;
  std::deque<Entry> Entries;
};

} // namespace lifecycle
