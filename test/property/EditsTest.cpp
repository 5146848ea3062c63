// After any edit, the cached verdicts give what a run without them gives.

#include "harness/Case.h"
#include "support/Runner.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"
#include <gmock/gmock.h>
#include <random>

namespace lifecycle::test {
namespace {

constexpr unsigned Edits = 6;

struct Statement {
  std::string File;
  size_t Offset = 0;
  std::string Text;
};

/// The calls and assignments that have a line of their own.
std::vector<Statement> statementsOf(const ProjectContents &Project) {
  const llvm::Regex Simple(R"(^ +[[:alnum:]_.>:-]+( =|\().*; *(//.*)?$)");
  std::vector<Statement> Found;
  for (const auto &[File, Text] : Project.Files)
    for (const llvm::StringRef Line : llvm::split(Text, '\n'))
      if (Simple.match(Line))
        Found.push_back(
            {File, static_cast<size_t>(Line.data() - Text.data()), Line.str()});
  return Found;
}

class RandomEdits : public testing::TestWithParam<const char *> {};

TEST_P(RandomEdits, CachedVerdictsAgreeWithFreshOnes) {
  ProjectContents Contents =
      loadCase(LIFECYCLE_SOURCE_DIR "/test/cases/" + std::string(GetParam()))
          .Project;
  const ScratchProject Project(Contents);
  const std::vector<Statement> All = statementsOf(Contents);
  ASSERT_FALSE(All.empty());
  const auto Lint = [&](const char *Cache) {
    return runRunner(Project.root(), {"--format=html", Cache}, Project.root())
        .Out;
  };

  std::mt19937 Random(All.size());
  std::set<std::string> Outcomes{Lint("--cache-dir=cache")};
  for (unsigned Edit = 0; Edit < Edits; ++Edit) {
    // Blanks move nothing else, which leaves the most verdicts to be reused.
    const Statement &Chosen = All[Random() % All.size()];
    std::string &Text = Contents.Files[Chosen.File];
    const size_t Length = Chosen.Text.size();
    const bool IsThere = Text.substr(Chosen.Offset, Length) == Chosen.Text;
    Text.replace(Chosen.Offset, Length,
                 IsThere ? std::string(Length - 1, ' ') + ";" : Chosen.Text);
    writeFile(Project.root() + "/" + Chosen.File, Text);
    const std::string Fresh = Lint("--no-cache");
    ASSERT_EQ(Lint("--cache-dir=cache"), Fresh) << "after " << Chosen.Text;
    Outcomes.insert(Fresh);
  }
  EXPECT_GT(Outcomes.size(), 1U);
}

INSTANTIATE_TEST_SUITE_P(OfCases, RandomEdits,
                         testing::Values("project/order-across-classes.good",
                                         "project/child-never-stopped.bad",
                                         "project/two-programs.bad",
                                         "project/hook-in-another-file.good",
                                         "doubt/queue-closed-then-join.good"));

} // namespace
} // namespace lifecycle::test
