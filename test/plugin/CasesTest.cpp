#include "harness/CaseSuite.h"
#include "support/ClangTidy.h"

namespace lifecycle::test {

static const CaseSuite PluginCases({"PluginCases", Scope::File,
                                    lintWithPlugin});

} // namespace lifecycle::test
