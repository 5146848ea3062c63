// A rewrite that keeps a case's meaning keeps its findings. docs/testing.md
// describes the environment variables.

#include "rewrite/Batch.h"
#include "rewrite/Exemptions.h"
#include "rewrite/Failures.h"
#include "rewrite/OneFile.h"
#include "rewrite/Parser.h"
#include "rewrite/Rewrite.h"
#include "rewrite/Sample.h"
#include "rewrite/Source.h"
#include "llvm/Support/Regex.h"
#include <gtest/gtest.h>
#include <iostream>

namespace lifecycle::test {
namespace {

constexpr llvm::StringLiteral TablePath =
    LIFECYCLE_SOURCE_DIR "/test/rewrite/expected-failures.tsv";
/// Cases beside those of rule/, within a minute of CPU time.
constexpr size_t SampleSize = 30;
/// So many are parsed well within the time that a process is given.
constexpr size_t BatchSize = 250;

struct Variant {
  std::string Rewrite;
  std::string Case;
  EditedText Text;
  ProjectContents Program;
};

NamedCases chosenCases() {
  NamedCases All = rewritableCases();
  if (const char *Pattern = std::getenv("LIFECYCLE_REWRITE_CASES")) {
    const llvm::Regex Wanted(Pattern == std::string("all") ? "." : Pattern);
    std::erase_if(All,
                  [&](const auto &Next) { return !Wanted.match(Next.first); });
    return All;
  }
  const char *Seed = std::getenv("LIFECYCLE_REWRITE_SEED");
  return sampleOf(std::move(All), Seed ? std::stoul(Seed) : 1, SampleSize);
}

/// Fails the test for each that does not compile, and leaves it out.
std::vector<Variant> rewriteAll(const NamedCases &Cases) {
  std::vector<ProjectContents> Originals;
  for (const auto &[Name, Original] : Cases)
    Originals.push_back(Original.Project);
  const Parser Compiler(Originals);

  std::vector<Variant> Variants;
  for (const auto &[Name, Original] : Cases) {
    const Source File(Compiler.parse(Original.Project));
    for (const Rewrite &Way : allRewrites()) {
      const auto Text = Way.apply(File, Original.Project.Options);
      if (!Text || llvm::is_contained(Exemptions, Exemption{Way.Name, Name}))
        continue;
      ProjectContents Program = Original.Project;
      Program.Files.begin()->second = Text->text();
      if (const char *Folder = std::getenv("LIFECYCLE_REWRITE_KEEP"))
        writeFile(llvm::Twine(Folder) + "/" + Way.Name + "/" + Name,
                  Text->text());
      try {
        Compiler.parse(Program);
        Variants.push_back({Way.Name.str(), Name, *Text, std::move(Program)});
      } catch (const std::runtime_error &Error) {
        ADD_FAILURE() << Way.Name.str() << " of " << Name << ": "
                      << Error.what();
      }
    }
  }
  return Variants;
}

/// Each failure, with the findings and the text that show it.
std::map<Failure, std::string> findFailures(const NamedCases &Cases,
                                            llvm::ArrayRef<Variant> Variants) {
  std::map<Failure, std::string> Seen;
  while (!Variants.empty()) {
    const llvm::ArrayRef<Variant> Batch = Variants.take_front(BatchSize);
    Variants = Variants.drop_front(Batch.size());
    std::vector<ProjectContents> Programs;
    for (const Variant &Next : Batch)
      Programs.push_back(Next.Program);
    const std::vector<std::vector<Finding>> All = lintEachApart(Programs);
    for (const auto &[Next, Found] : llvm::zip(Batch, All)) {
      std::string Evidence = "All findings:\n";
      for (const Finding &F : Found)
        Evidence += toString(F) + "\n";
      for (const auto &[Check, Change] :
           changesByCheck(Cases.at(Next.Case).Expectations, Next.Text, Found))
        Seen[{Next.Rewrite, Next.Case, Check, Change}] =
            Evidence + "\n" + Next.Text.text();
    }
  }
  return Seen;
}

/// Whether a run over \p Cases tells if the row is right. That of a case that
/// is gone is wrong in any run.
bool isJudged(const Failure &Row, const NamedCases &Cases) {
  static const NamedCases All = rewritableCases();
  return Cases.contains(Row.Case) || !All.contains(Row.Case);
}

TEST(Rewrites, AreExemptedOnlyFromCasesThatExist) {
  const NamedCases All = rewritableCases();
  for (const Exemption &Next : Exemptions)
    EXPECT_TRUE(All.contains(Next.Case.str())) << Next.Case.str();
}

// One test, as each test is a process, and would parse the headers again.
TEST(Rewrites, KeepTheFindingsOfTheCases) {
  const NamedCases Cases = chosenCases();
  const std::vector<Variant> Variants = rewriteAll(Cases);
  ASSERT_FALSE(Variants.empty()) << "no case was rewritten";
  const std::map<Failure, std::string> Seen = findFailures(Cases, Variants);

  // A pattern may well pick too few cases for some rewrite.
  const bool HasRule =
      llvm::all_of(sampleOf(rewritableCases(), 0, 0), [&](const auto &Next) {
        return Cases.contains(Next.first);
      });
  for (const Rewrite &Way : allRewrites()) {
    const auto Count = llvm::count_if(
        Variants, [&](const Variant &V) { return V.Rewrite == Way.Name; });
    std::cout << Way.Name.str() << ": " << Count << " of " << Cases.size()
              << " cases\n";
    EXPECT_TRUE(Count > 0 || !HasRule)
        << Way.Name.str() << " applies to no case";
  }

  Failures Listed = parseFailures(readFile(TablePath));
  if (std::getenv("LIFECYCLE_REWRITE_UPDATE") && !HasFailure()) {
    std::erase_if(Listed,
                  [&](const Failure &Row) { return isJudged(Row, Cases); });
    for (const auto &[Row, Evidence] : Seen)
      Listed.insert(Row);
    writeFile(TablePath, formatFailures(Listed));
  }
  for (const auto &[Row, Evidence] : Seen)
    EXPECT_TRUE(Listed.contains(Row))
        << "the findings changed: " << toString(Row) << "\n"
        << Evidence;
  for (const Failure &Row : Listed)
    EXPECT_TRUE(Seen.contains(Row) || !isJudged(Row, Cases))
        << "it no longer fails: " << toString(Row) << "\nRemove the row from "
        << TablePath.str() << ", or set LIFECYCLE_REWRITE_UPDATE=1.";
}

} // namespace
} // namespace lifecycle::test
