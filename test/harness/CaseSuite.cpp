#include "harness/CaseSuite.h"

#include "harness/Case.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <algorithm>
#include <gtest/gtest.h>

namespace lifecycle::test {
namespace {

constexpr llvm::StringLiteral CasesRoot = LIFECYCLE_SOURCE_DIR "/test/cases/";

class CaseTest : public testing::Test {
public:
  CaseTest(const FrontEnd &Tool, std::string Path)
      : Tool(Tool), Path(std::move(Path)) {}

  void TestBody() override {
    Case C = loadCase(Path);
    std::vector<Finding> Found = Tool.Lint(ScratchProject(C.Project));
    std::vector<std::string> Mismatches =
        findMismatches(C.Expectations, Found, Tool.Sees);
    if (Mismatches.empty())
      return;

    std::string Report = llvm::join(Mismatches, "\n") + "\n\nAll findings:";
    for (const Finding &F : Found)
      Report += "\n" + toString(F);
    ADD_FAILURE_AT(Path.c_str(), 1) << Report;
  }

private:
  FrontEnd Tool;
  std::string Path;
};

std::vector<std::string> findCases() {
  using llvm::sys::fs::is_directory;
  std::vector<std::string> Cases;
  for (const std::string &Folder : listDirectory(CasesRoot)) {
    if (!is_directory(Folder))
      continue;
    for (const std::string &Path : listDirectory(Folder))
      if (is_directory(Path) || llvm::sys::path::extension(Path) == ".cpp")
        Cases.push_back(Path);
  }
  return Cases;
}

std::string testName(llvm::StringRef Path) {
  Path.consume_front(CasesRoot);
  Path.consume_back(".cpp");
  // In --gtest_filter, by which CTest picks a test, '-' begins the exclusions.
  std::string Name = Path.str();
  std::ranges::replace_if(
      Name, [](char C) { return !llvm::isAlnum(C) && C != '/' && C != '.'; },
      '_');
  return Name;
}

} // namespace

CaseSuite::CaseSuite(const FrontEnd &Tool) {
  for (const std::string &Path : findCases())
    testing::RegisterTest(Tool.SuiteName, testName(Path).c_str(), nullptr,
                          nullptr, Path.c_str(), 1,
                          [=] { return new CaseTest(Tool, Path); });
}

} // namespace lifecycle::test
