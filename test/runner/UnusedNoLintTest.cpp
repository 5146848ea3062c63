// --unused-nolint.

#include "runner/BareCheckout.h"

namespace lifecycle::test {
namespace {

using testing::HasSubstr;

using UnusedNoLint = BareCheckout;

std::string block(const std::string &Checks, const std::string &Code) {
  // In two pieces, or clang-tidy would take them for this file's own comments.
  const std::string Keyword = std::string("// NO") + "LINT";
  return Keyword + "BEGIN(" + Checks + ")\r\n" + Code + Keyword + "END(" +
         Checks + ")\r\n";
}

TEST_F(UnusedNoLint, ACommentThatHidesAFindingPasses) {
  write("worker.c", block("lifecycle-*", worker("")));
  EXPECT_THAT(lint({"--unused-nolint"}), hasFindings(0));
}

TEST_F(UnusedNoLint, ACommentThatHidesNothingIsReportedOnRequest) {
  write("worker.c", block("misc-other, lifecycle-missing-wait", worker(Join)));
  EXPECT_THAT(lint(), hasFindings(0));
  const RunnerResult Result = lint({"--unused-nolint"});
  EXPECT_THAT(Result, hasFindings(1));
  EXPECT_THAT(Result.Out,
              HasSubstr("hides no finding of 'lifecycle-missing-wait'"));
  EXPECT_THAT(lint({"--unused-nolint", "--format=sarif"}).Out,
              HasSubstr("\"ruleIndex\": 10"));
}

TEST_F(UnusedNoLint, EachCheckOfACommentCountsByItself) {
  write("worker.c",
        block("lifecycle-missing-wait,lifecycle-shutdown-hang", worker("")));
  const RunnerResult Result = lint({"--unused-nolint"});
  EXPECT_THAT(Result, hasFindings(1));
  EXPECT_THAT(Result.Out, HasSubstr("of 'lifecycle-shutdown-hang'"));
}

} // namespace
} // namespace lifecycle::test
