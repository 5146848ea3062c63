#include "clangd/Typing.h"
#include "harness/CaseSuite.h"
#include "support/ClangTidy.h"
#include "support/Runner.h"

namespace lifecycle::test {

static const CaseSuite Cases({
    {"plugin", Scope::File, lintWithPlugin},
    {"runner", Scope::Project, lintWithRunner},
#ifdef LIFECYCLE_CLANGD
    {"clangd", Scope::File, lintAndRetypeInClangd, /*SingleFileOnly=*/true},
#endif
});

} // namespace lifecycle::test
