#include "support/ClangTidy.h"

#include "llvm/ADT/STLExtras.h"

namespace lifecycle::test {

Command clangTidyCommand(const ScratchProject &Project,
                         const Command &ExtraArguments, llvm::StringRef Host) {
  Command Arguments = {Host.str(), "--load=" + pluginPath(),
                       "-p=" + Project.root()};
#ifdef LIFECYCLE_PRELOAD
  // A sanitized plugin needs its runtime loaded before all else.
  Arguments.insert(Arguments.begin(), {"env", "LD_PRELOAD=" LIFECYCLE_PRELOAD});
#endif
  llvm::append_range(Arguments, ExtraArguments);
  llvm::append_range(Arguments, Project.sources());
  return Arguments;
}

std::vector<Finding> lintWithPlugin(const ScratchProject &Project) {
  return parseFindings(runChecked(clangTidyCommand(Project)), Project.root());
}

} // namespace lifecycle::test
