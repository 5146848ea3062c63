#include "runner/PollerProject.h"
#include "support/ClangTidy.h"

namespace lifecycle::test {
namespace {

TEST(BaselineOption, HoldsForThePluginToo) {
  const std::string Old = "#include <pthread.h>\n" + leakyClass("Old");
  const ScratchProject Project(
      {.Files = {{"src/a.cpp", Old}},
       .Options = {{"lifecycle.Baseline", "known.json"}}});
  runRunner(Project.root(), {"--write-baseline=known.json"}, Project.root());
  writeFile(Project.root() + "/src/a.cpp", Old + leakyClass("New"));
  const std::vector<Finding> Found = lintWithPlugin(Project);
  ASSERT_EQ(Found.size(), 1U);
  EXPECT_EQ(Found, lintWithRunner(Project));
}

} // namespace
} // namespace lifecycle::test
