#include "support/ClangTidy.h"
#include "support/Example.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

using testing::Field;

auto isFinding(const std::string &Check, const std::string &Name) {
  return testing::AllOf(
      Field(&Finding::Check, "lifecycle-" + Check),
      Field(&Finding::Warning,
            Field(&Remark::Message, testing::HasSubstr(Name))));
}

TEST(ExampleFindings, TheFaultyFormHasOneOfEachKind) {
  EXPECT_THAT(lintWithPlugin(ScratchProject(exampleProject("faulty"))),
              testing::UnorderedElementsAre(
                  isFinding("missing-stop", "'timer_'"),
                  isFinding("missing-wait", "'worker_'"),
                  isFinding("shutdown-order", "'db_'"),
                  isFinding("missing-shutdown-hook", "'main'")));
}

TEST(ExampleFindings, TheMendedFormHasNone) {
  EXPECT_THAT(lintWithPlugin(ScratchProject(exampleProject("mended"))),
              testing::IsEmpty());
}

} // namespace
} // namespace lifecycle::test
