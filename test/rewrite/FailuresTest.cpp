#include "rewrite/Failures.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

/// The changes when two lines trade places, the first of which has a label,
/// and the findings are then on \p Lines.
std::map<std::string, std::string>
changesWithFindingsOn(const std::vector<unsigned> &Lines) {
  Edits Trade("a;\nb;");
  Trade.replace({0, 5}, {Span{3, 5}, "\n", Span{0, 2}});
  std::vector<Finding> Found;
  for (const unsigned Line : Lines)
    Found.push_back({"lifecycle-missing-stop", {"a.c", Line, 1, ""}, {}});
  return changesByCheck({{"a.c", 1, "lifecycle-missing-stop", ""}},
                        Trade.apply(), Found);
}

TEST(RewriteFailures, AFindingFollowsItsStatement) {
  using testing::ElementsAre;
  using testing::Pair;
  EXPECT_THAT(changesWithFindingsOn({2}), testing::IsEmpty());
  EXPECT_THAT(changesWithFindingsOn({}),
              ElementsAre(Pair("missing-stop", "lost")));
  EXPECT_THAT(changesWithFindingsOn({1}),
              ElementsAre(Pair("missing-stop", "moved")));
  EXPECT_THAT(changesWithFindingsOn({1, 2}),
              ElementsAre(Pair("missing-stop", "new")));
}

TEST(RewriteFailures, TheTableIsReadAsItWasWritten) {
  const Failures Rows = {{"rename", "rule/a.c", "missing-stop", "lost"}};
  EXPECT_TRUE(parseFailures(formatFailures(Rows)) == Rows);
  EXPECT_THROW(parseFailures("rename rule/a.c"), std::runtime_error);
}

} // namespace
} // namespace lifecycle::test
