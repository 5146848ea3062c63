#include "harness/FixCheck.h"

#include "support/ClangTidy.h"
#include "support/Runner.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

namespace lifecycle::test {

FixIs fixWantedOf(llvm::StringRef CasePath) {
  namespace path = llvm::sys::path;
  return path::filename(path::parent_path(CasePath)) == "fixes"
             ? FixIs::Required
             : FixIs::Optional;
}

std::vector<std::string> findFaultyFixes(const ScratchProject &Project,
                                         FixIs Wanted) {
  const RunnerResult Before =
      runRunner(Project.root(), {"--fix"}, Project.root());
  if (llvm::StringRef(Before.Err).contains("the fix is dropped"))
    return {"a harmful fix is offered:\n" + Before.Err};
  if (Before.count("fixed") == 0) {
    if (Wanted == FixIs::Required)
      return {"no fix is offered"};
    return {};
  }
  // Unlike the runner, clang-tidy compiles the libraries' templates as well.
  std::vector<Finding> After = lintWithPlugin(Project);
  if (Project.sources().size() > 1)
    After = lintWithRunner(Project);

  std::vector<std::string> Faults;
  if (After.size() + Before.count("fixed") > Before.Findings.size())
    Faults.emplace_back("a fix left its finding in place");
  for (const Finding &Left : After)
    if (llvm::none_of(Before.Findings, [&](const Finding &Old) {
          return Old.Warning.Message == Left.Warning.Message;
        }))
      Faults.push_back("a fix caused " + toString(Left));
  return Faults;
}

} // namespace lifecycle::test
