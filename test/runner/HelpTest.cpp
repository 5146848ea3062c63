// --list-checks, --explain of a check, and the same help in SARIF.

#include "runner/PollerProject.h"

namespace lifecycle::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using Help = PollerProject;

TEST_F(Help, EachListedCheckHasAPageWithAnExample) {
  const std::string List = lint({"--list-checks"}).Out;
  EXPECT_EQ(llvm::StringRef(List).count('\n'),
            listDirectory(LIFECYCLE_SOURCE_DIR "/docs/checks").size());
  for (llvm::StringRef Rest = List; !Rest.empty();
       Rest = Rest.split('\n').second) {
    const std::string Name = Rest.split(' ').first.str();
    EXPECT_THAT(lint({"--explain", Name}).Out,
                AllOf(HasSubstr("# " + Name), HasSubstr("## Example"),
                      Not(HasSubstr(".md"))));
  }
}

TEST_F(Help, AMisspeltCheckIsAnError) {
  EXPECT_TRUE(failsWith(lint({"--explain=lifecycle-shutdown-ordre"}),
                        {"did you mean 'lifecycle-shutdown-order'"}));
}

TEST_F(Help, SarifCarriesThePage) {
  EXPECT_THAT(lint({"--format=sarif"}).Out,
              HasSubstr("# lifecycle-missing-wait"));
}

} // namespace
} // namespace lifecycle::test
