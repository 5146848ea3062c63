// How a file is stored, and where, changes no finding.

#include "support/ClangTidy.h"
#include "support/Example.h"
#include "llvm/ADT/StringExtras.h"
#include <gtest/gtest.h>

namespace lifecycle::test {
namespace {

class SourceForm : public testing::Test {
protected:
  void SetUp() override {
    Baseline = lintWithPlugin(ScratchProject(Contents));
    ASSERT_FALSE(Baseline.empty());
  }

  ProjectContents Contents = exampleProject("faulty");
  std::string &Source = Contents.Files.at("reminders.cpp");
  std::vector<Finding> Baseline;
};

TEST_F(SourceForm, CrLfLineEnds) {
  llvm::SmallVector<llvm::StringRef> Lines;
  llvm::StringRef(Source).split(Lines, '\n');
  Source = llvm::join(Lines, "\r\n");
  EXPECT_EQ(lintWithPlugin(ScratchProject(Contents)), Baseline);
}

TEST_F(SourceForm, ByteOrderMark) {
  Source.insert(0, "\xEF\xBB\xBF");
  EXPECT_EQ(lintWithPlugin(ScratchProject(Contents)), Baseline);
}

TEST_F(SourceForm, SpacesAndAccentsInThePath) {
  EXPECT_EQ(
      lintWithPlugin(ScratchProject(Contents, "mes projets/été à Zürich")),
      Baseline);
}

} // namespace
} // namespace lifecycle::test
