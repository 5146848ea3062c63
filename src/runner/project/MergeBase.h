// The project as it was at the merge base with another branch.
#pragma once

#include "report/Identity.h"
#include "runner/project/ProjectLoader.h"

namespace lifecycle {

class MergeBase {
public:
  /// The merge base of HEAD and \p Ref, in the repository around \p Directory.
  static llvm::Expected<MergeBase> find(StringRef Directory, StringRef Ref);

  /// The findings that \p Now would have, if its files had their old texts. The
  /// work tree is not touched.
  llvm::Expected<std::vector<Identity>> findings(const ProjectLoader &Now,
                                                 unsigned Threads) const;

private:
  llvm::Expected<Drafts> readOldTexts(const ProjectLoader &Now) const;

  std::string Top;
  std::string Commit;
};

} // namespace lifecycle
