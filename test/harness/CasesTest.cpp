#include "clangd/Typing.h"
#include "harness/CaseSuite.h"
#include "support/ClangTidy.h"
#include "support/Runner.h"

namespace lifecycle::test {

static const CaseSuite Cases({
    {"runner", Scope::Project, lintWithRunner},
    {"plugin", Scope::File, lintWithPlugin},
#ifdef LIFECYCLE_CLANGD
    {"clangd", Scope::File, lintAndRetypeInClangd, FrontEnd::OneFile},
    {"clangd", Scope::Project, lintEveryFileInClangd, FrontEnd::SeveralFiles},
#endif
});

} // namespace lifecycle::test
