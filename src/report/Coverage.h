// How many of a project's resources the analysis could decide.
#pragma once

#include "driver/RootStatus.h"
#include "report/SourceTexts.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"
#include <map>

namespace lifecycle {

/// One call that starts work or opens a client, however many owners see it.
struct CoveredResource {
  /// The owner whose verdict counts.
  const RootStatus *Owner = nullptr;
  const ResourceStatus *Held = nullptr;
};

/// It points into the statuses.
class Coverage {
public:
  Coverage() = default;
  /// Counts what is started in the files that are \p Wanted.
  Coverage(llvm::ArrayRef<RootStatus> Statuses, FileFilter Wanted);

  /// In the order of their locations.
  llvm::ArrayRef<CoveredResource> resources() const { return Resources; }
  /// What counts for \p Seen: its own verdict, or that of a class that holds
  /// it.
  CoveredResource verdictOn(CoveredResource Seen) const;
  size_t count(Standing Result) const;
  /// 100 if there are none.
  double percentDecided() const;
  /// "3 resources: 1 clean, 1 faulty, 1 undecided"
  std::string summary() const;

private:
  std::vector<CoveredResource> Resources;
  /// All who answer for each start.
  std::map<Location, std::vector<CoveredResource>> Owners;
};

/// Each doubt, with what would settle it.
void printUndecided(const Coverage &Covered, SourceTexts &Texts,
                    llvm::raw_ostream &Out);

/// The programs that hold or serve anything, and then the owners that answer
/// for a resource; of each, the worst first.
std::vector<const RootStatus *>
ownersToDraw(llvm::ArrayRef<RootStatus> Statuses, const Coverage &Covered);

} // namespace lifecycle
