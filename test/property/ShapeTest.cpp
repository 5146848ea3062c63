// Large and tangled programs, from bench/shapes.py, which also times them.

#include "support/ClangTidy.h"
#include "support/Runner.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

ProjectContents generate(const std::string &Shape, unsigned Size) {
  return {
      .Files = {{"shape.cpp",
                 runChecked({"python3", LIFECYCLE_SOURCE_DIR "/bench/shapes.py",
                             Shape, std::to_string(Size)})}}};
}

class Shape : public testing::TestWithParam<std::pair<const char *, unsigned>> {
};

// A cost that grew with the number of paths would never let this end.
TEST_P(Shape, TheFaultAtItsFarEndIsFound) {
  const ScratchProject Project(generate(GetParam().first, GetParam().second));
  const auto IsTheFault =
      ElementsAre(Field(&Finding::Check, "lifecycle-missing-wait"));
  EXPECT_THAT(lintWithRunner(Project), IsTheFault);
  EXPECT_THAT(lintWithPlugin(Project), IsTheFault);
}

INSTANTIATE_TEST_SUITE_P(
    , Shape,
    testing::Values(std::pair("recursion", 500), std::pair("chain", 1000),
                    std::pair("diamonds", 500), std::pair("methods", 5000),
                    std::pair("cycles", 500), std::pair("macros", 5000)),
    [](const auto &Info) { return Info.param.first; });

TEST(Limit, SaysSoWhenItIsHit) {
  const ScratchProject Project(generate("chain", 5000));
  constexpr auto Notice =
      "'Service' reaches too much code, and was not checked";
  EXPECT_THAT(runRunner(Project.root(), {}, Project.root()).Err,
              HasSubstr(Notice));
  EXPECT_THAT(runChecked(clangTidyCommand(Project)), HasSubstr(Notice));
}

} // namespace
} // namespace lifecycle::test
