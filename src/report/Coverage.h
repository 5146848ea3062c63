// How many of a project's resources the analysis could decide.
#pragma once

#include "driver/RootStatus.h"
#include "report/SourceTexts.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"
#include <map>

namespace lifecycle {

/// One call that starts work or opens a client, even if several owners see it.
struct CoveredResource {
  /// The owner whose verdict counts.
  const RootStatus *Owner = nullptr;
  const ResourceStatus *Held = nullptr;
};

/// Holds pointers into the statuses, which must outlive it.
class Coverage {
public:
  Coverage() = default;
  /// Counts the resources that are started in files accepted by \p Wanted.
  Coverage(llvm::ArrayRef<RootStatus> Statuses, FileFilter Wanted);

  /// In the order of their locations.
  llvm::ArrayRef<CoveredResource> resources() const { return Resources; }
  /// Returns the verdict that applies to \p Seen: its own, or that of a class
  /// that holds it.
  CoveredResource verdictOn(CoveredResource Seen) const;
  size_t count(Standing Result) const;
  /// Returns 100 if there are no resources.
  double percentDecided() const;
  /// "3 resources: 1 clean, 1 faulty, 1 undecided"
  std::string summary() const;

private:
  std::vector<CoveredResource> Resources;
  /// The owners responsible for each resource, keyed by its start call.
  std::map<Location, std::vector<CoveredResource>> Owners;
};

/// Prints each doubt, and how the user could settle it.
void printUndecided(const Coverage &Covered, SourceTexts &Texts,
                    llvm::raw_ostream &Out);

/// Returns the programs that hold a resource or are services, and then the
/// other owners responsible for a resource. Each group is sorted worst first.
std::vector<const RootStatus *>
ownersToDraw(llvm::ArrayRef<RootStatus> Statuses, const Coverage &Covered);

} // namespace lifecycle
