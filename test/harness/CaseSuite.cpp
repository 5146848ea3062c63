#include "harness/CaseSuite.h"

#include "harness/Case.h"
#include "harness/FixCheck.h"
#include "support/Runner.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/xxhash.h"
#include <algorithm>
#include <gtest/gtest.h>

namespace lifecycle::test {
namespace {

constexpr llvm::StringLiteral CasesRoot = LIFECYCLE_SOURCE_DIR "/test/cases/";

llvm::StringRef worstVerdictIn(const RunnerResult &Run) {
  for (const llvm::StringRef Verdict : {"faulty", "undecided", "clean"})
    if (Run.count(Verdict) > 0)
      return Verdict;
  return "no resource";
}

bool isSampled(llvm::StringRef Path, unsigned OneIn) {
  Path.consume_front(CasesRoot);
  const llvm::StringRef Folder = Path.split('/').first;
  return Folder == "rule" || Folder == "nolint" ||
         llvm::xxHash64(Path) % OneIn == 0;
}

class CaseTest : public testing::Test {
public:
  CaseTest(const std::vector<FrontEnd> &Tools, std::string Path)
      : Tools(Tools), Path(std::move(Path)) {}

  void TestBody() override {
    const Case C = loadCase(Path);
    const ScratchProject Project(C.Project);
    std::vector<Finding> Reference;
    for (const FrontEnd &Tool : Tools) {
      if (Tool.Takes == (C.Project.Files.size() == 1 ? FrontEnd::SeveralFiles
                                                     : FrontEnd::OneFile) ||
          !isSampled(Path, Tool.OneIn))
        continue;
      const std::vector<Finding> Found = Tool.Lint(Project);
      report(Tool.Name + std::string(" against the labels"),
             findMismatches(C.Expectations, C.KnownMisses, Found, Tool.Sees),
             Found);
      if (&Tool == &Tools.front())
        Reference = Found;
      else if (Project.sources().size() == 1 || Tool.Sees == Tools.front().Sees)
        report(Tool.Name + std::string(" against ") + Tools.front().Name,
               findDifferences(Reference, Found), Found);
    }
    if (!C.Verdict.empty()) {
      const RunnerResult Run =
          runRunner(Project.root(), {"--undecided"}, Project.root());
      EXPECT_EQ(worstVerdictIn(Run), C.Verdict) << Run.Out << Run.Err;
    }
    const FixIs Wanted = fixWantedOf(Path);
    if (!C.Expectations.empty() || Wanted == FixIs::Required)
      report("the fixes", findFaultyFixes(Project, Wanted), Reference);
  }

private:
  void report(const std::string &Comparison,
              const std::vector<std::string> &Mismatches,
              const std::vector<Finding> &Found) const {
    if (Mismatches.empty())
      return;
    std::string Report = llvm::join(Mismatches, "\n") + "\n\nAll findings:";
    for (const Finding &F : Found)
      Report += "\n" + toString(F);
    ADD_FAILURE_AT(Path.c_str(), 1) << Comparison << ":\n" << Report;
  }

  std::vector<FrontEnd> Tools;
  std::string Path;
};

std::vector<std::string> findCases() {
  using llvm::sys::fs::is_directory;
  std::vector<std::string> Cases;
  for (const std::string &Folder : listDirectory(CasesRoot)) {
    if (!is_directory(Folder))
      continue;
    for (const std::string &Path : listDirectory(Folder))
      if (is_directory(Path) || Path.ends_with(".cpp") || Path.ends_with(".c"))
        Cases.push_back(Path);
  }
  return Cases;
}

std::string testName(llvm::StringRef Path) {
  Path.consume_front(CasesRoot);
  Path.consume_back(".cpp");
  // In --gtest_filter, by which CTest picks a test, '-' begins the exclusions.
  std::string Name = Path.str();
  std::replace_if(
      Name.begin(), Name.end(),
      [](char C) { return !llvm::isAlnum(C) && C != '/' && C != '.'; }, '_');
  return Name;
}

} // namespace

CaseSuite::CaseSuite(const std::vector<FrontEnd> &Tools) {
  for (const std::string &Path : findCases())
    testing::RegisterTest("Cases", testName(Path).c_str(), nullptr, nullptr,
                          Path.c_str(), 1,
                          [=] { return new CaseTest(Tools, Path); });
}

} // namespace lifecycle::test
