#include "clangd/Typing.h"
#include "harness/CaseSuite.h"
#include "support/ClangTidy.h"
#include "support/Runner.h"

namespace lifecycle::test {

static std::vector<FrontEnd> frontEnds() {
  std::vector<FrontEnd> All{{"runner", Scope::Project, lintWithRunner},
                            {"plugin", Scope::File, lintWithPlugin}};
#ifdef LIFECYCLE_CLANGD
  if (!otherBuild()) {
    All.push_back({"clangd", Scope::File, lintAndRetypeInClangd,
                   FrontEnd::OneFile, /*OneIn=*/8});
    All.push_back({"clangd", Scope::Project, lintEveryFileInClangd,
                   FrontEnd::SeveralFiles});
  }
#endif
  return All;
}

static const CaseSuite Cases(frontEnds());

} // namespace lifecycle::test
