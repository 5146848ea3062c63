// Links the facts, runs the checks, and filters the findings by configuration.
#pragma once

#include "driver/Checks.h"
#include "report/SourceTexts.h"
#include "runner/project/ConfigGroup.h"
#include "runner/project/ProjectLoader.h"
#include "runner/project/Variants.h"

namespace lifecycle {

struct FindingPlace {
  /// With links resolved.
  std::string File;
  uint32_t Offset = 0;
  StringRef Check;
};

/// Results without the findings that are hidden.
struct ShownResults : RunResults {
  /// Those that only --pedantic would show.
  std::vector<Finding> Pedantic;
  /// The location of every finding, including the hidden ones.
  std::vector<FindingPlace> Everywhere;
  size_t HiddenByFilters = 0;
  size_t HiddenByNoLint = 0;
};

/// Owns the data that its results point to, so it must outlive them.
class ProjectAnalysis {
public:
  /// With \p ShowsAll, no configuration, comment or exclusion hides a finding.
  ProjectAnalysis(const ProjectLoader &Loaded, unsigned Threads,
                  bool ShowsAll = false);

  /// The facts of the sources that parsed, linked when first asked for.
  llvm::Expected<const Program &> program() { return link(0); }
  /// Analyses each class with the options of each source that sees it.
  llvm::Expected<ShownResults> review(bool KeepResultLines = false);

  SourceTexts Texts;

private:
  llvm::Expected<const Program &> link(size_t Variant);
  llvm::Expected<RunResults> check(size_t Variant, const Settings &Options,
                                   const ConfigGroup &Readers,
                                   bool KeepResultLines);
  llvm::Error admit(RunResults Part, const Settings &Options,
                    const ConfigGroup &Readers, ShownResults &All);

  const ProjectLoader &Loaded;
  unsigned Threads;
  bool ShowsAll;
  std::vector<LinkOrder> Variants;
  std::map<size_t, Program> Linked;
  /// A hash of each source's facts and text.
  std::string Contents;
  /// The findings seen so far, keyed by real path, and how each was filtered.
  std::map<std::tuple<std::string, uint32_t, StringRef, std::string>,
           Configuration::Verdict>
      Seen;
  llvm::BumpPtrAllocator Arena;
  llvm::UniqueStringSaver Strings{Arena};
};

} // namespace lifecycle
