// C, alone and beside C++.

#include "support/Runner.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

/// In the C that every standard accepts.
constexpr auto Unjoined = R"(#include <pthread.h>
static pthread_t worker;
static volatile int stopping;
static void *work(void *unused) { while (!stopping) {} return unused; }
void relay_start(void) { pthread_create(&worker, 0, work, 0); }
void relay_stop(void) { stopping = 1; }
)";

constexpr auto Broken = "#include \"generated.h\"\n";

RunnerResult lint(const ProjectContents &Contents) {
  const ScratchProject Project(Contents);
  return runRunner(Project.root(), {}, Project.root());
}

class CStandard : public testing::TestWithParam<const char *> {};

TEST_P(CStandard, GivesTheSameFinding) {
  EXPECT_THAT(
      lint({.Files = {{"relay.c", Unjoined}}, .Standard = GetParam()}).Findings,
      ElementsAre(Field(&Finding::Check, "lifecycle-missing-wait")));
}

INSTANTIATE_TEST_SUITE_P(, CStandard,
                         testing::Values("c89", "gnu89", "c99", "gnu17",
                                         "c2x"));

TEST(Languages, ACFileThatDoesNotParseIsAFailureBesideCxx) {
  const RunnerResult Run =
      lint({.Files = {{"a.cpp", "int a;\n"}, {"b.c", Broken}}});
  EXPECT_EQ(Run.ExitCode, 2);
  EXPECT_THAT(Run.Err, HasSubstr("b.c did not parse"));
  EXPECT_THAT(Run.Err, HasSubstr("2 files, 1 not parsed"));
}

TEST(Languages, InAProjectOfOnlyCItIsAFailure) {
  EXPECT_EQ(lint({.Files = {{"a.c", "int a;\n"}, {"b.c", Broken}}}).ExitCode,
            2);
}

TEST(Languages, ACxxFileThatDoesNotParseIsAFailureBesideC) {
  EXPECT_EQ(lint({.Files = {{"a.c", "int a;\n"}, {"b.cpp", Broken}}}).ExitCode,
            2);
}

} // namespace
} // namespace lifecycle::test
