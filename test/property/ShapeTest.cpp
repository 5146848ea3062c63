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

class Limit : public testing::Test {
protected:
  RunnerResult lint(const Command &Arguments) const {
    return runRunner(Project.root(), Arguments, Project.root());
  }

  /// Its stop() clears the thread's flag, at the end of a chain of calls.
  const ScratchProject Project{generate("chain", 5000)};
};

TEST_F(Limit, SaysSoWhenItIsHit) {
  constexpr auto Notice = "'Service' has calls too deep to follow";
  EXPECT_THAT(lint({}).Err, HasSubstr(Notice));
  EXPECT_THAT(runChecked(clangTidyCommand(Project)), HasSubstr(Notice));
}

TEST_F(Limit, ShowsInTheLedgerOfARootThatIsStillJudged) {
  const std::string ResultTable = lint({"--dump=ledger"}).Out;
  EXPECT_THAT(
      ResultTable,
      HasSubstr("Service\tits code\tfollowed\tundecided\tLimit: deep calls"));
  EXPECT_THAT(ResultTable, HasSubstr("Service\tthread 'id_'\tended\t"));
}

TEST_F(Limit, AStopBeyondItIsNotReportedMissing) {
  EXPECT_THAT(lintWithRunner(Project),
              testing::Each(Field(&Finding::Check, "lifecycle-missing-wait")));
}

} // namespace
} // namespace lifecycle::test
