// Every case relies on the harness failing when it should.

#include "harness/Case.h"
#include "harness/FixCheck.h"
#include "support/ClangTidy.h"
#include "support/Runner.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;
using testing::StartsWith;

const std::string Warning = "/p/a.cpp:1:3: warning: 'db_' is closed early "
                            "[lifecycle-shutdown-order]\n"
                            "    1 |   db_.close(); // note: an excerpt\n"
                            "      |   ^\n"
                            "/p/a.cpp:2:5: note: 'worker_' is awaited here\n";

std::vector<std::string> judge(llvm::StringRef Source, llvm::StringRef Output,
                               Scope Sees = Scope::File) {
  Case C;
  C.addFile("a.cpp", Source);
  return findMismatches(C.Expectations, C.KnownMisses,
                        parseFindings(Output, "/p"), Sees);
}

TEST(Harness, AcceptsAFindingAndItsNote) {
  EXPECT_THAT(judge("f(); // expect: shutdown-order 'db_'\n"
                    "g(); // note: awaited here\n",
                    Warning),
              IsEmpty());
}

TEST(Harness, RejectsAnUnexpectedFinding) {
  EXPECT_THAT(judge("f();", Warning), ElementsAre(StartsWith("unexpected")));
}

TEST(Harness, RejectsTheWrongLineCheckOrText) {
  for (const char *Source : {"\nf(); // expect: shutdown-order db_",
                             "f(); // expect: missing-stop db_",
                             "f(); // expect: shutdown-order cache_"})
    EXPECT_THAT(judge(Source, Warning),
                ElementsAre(StartsWith("missing"), StartsWith("unexpected")))
        << Source;
}

TEST(Harness, RejectsAMissingNote) {
  EXPECT_THAT(
      judge("f(); // expect: shutdown-order db_ // note: an excerpt", Warning),
      ElementsAre(StartsWith("missing: a.cpp:1: note")));
}

TEST(Harness, CountsFindingsOnOneLine) {
  const std::string Label = " // expect: shutdown-order db_";
  EXPECT_THAT(judge(Label, Warning + Warning),
              ElementsAre(StartsWith("unexpected")));
  EXPECT_THAT(judge(Label + Label, Warning + Warning), IsEmpty());
}

TEST(Harness, RejectsAWarningWithNoLocation) {
  EXPECT_THAT(judge("", "warning: bad value [clang-tidy-config]\n"),
              ElementsAre(HasSubstr("clang-tidy-config")));
}

TEST(Harness, RequiresProjectFindingsOnlyOfWholeProgramRuns) {
  const char *Source = "f(); // expect-project: shutdown-order db_";
  EXPECT_THAT(judge(Source, "", Scope::File), IsEmpty());
  EXPECT_THAT(judge(Source, Warning, Scope::File), IsEmpty());
  EXPECT_THAT(judge(Source, "", Scope::Project),
              ElementsAre(StartsWith("missing")));
}

TEST(Harness, RejectsFrontEndsThatDifferInANote) {
  const std::vector<Finding> Reference = parseFindings(Warning, "/p");
  std::vector<Finding> Found = Reference;
  EXPECT_THAT(findDifferences(Reference, Found), IsEmpty());
  ++Found.at(0).Notes.at(0).Column;
  EXPECT_THAT(findDifferences(Reference, Found),
              ElementsAre(StartsWith("missing"), StartsWith("unexpected")));
}

TEST(Harness, ReadsHeaderLabels) {
  Case C;
  C.addFile("a.cpp", "// pkg: sqlite3 libpq\n// std: c++14\n"
                     "// option: lifecycle.ShutdownMethods=a;b\n"
                     "// std::thread is prose\n");
  EXPECT_THAT(C.Project.Packages, ElementsAre("sqlite3", "libpq"));
  EXPECT_EQ(C.Project.Standard, "c++14");
  EXPECT_THAT(C.Project.Options,
              ElementsAre(Pair("lifecycle.ShutdownMethods", "a;b")));
}

TEST(Harness, RejectsMalformedLabels) {
  for (const char *Source :
       {"// expect: missing-stop", "// note:", "// option: x",
        "// pkg:", "// miss: missing-stop", "// verdict: proved"})
    EXPECT_THROW(Case().addFile("a.cpp", Source), std::runtime_error) << Source;
}

void expectMalformed(std::initializer_list<const char *> Sources) {
  for (const char *Source : Sources)
    EXPECT_THAT([&] { Case().addFile("a.cpp", Source); },
                testing::ThrowsMessage<std::runtime_error>(
                    HasSubstr("a.cpp:1: malformed label")))
        << Source;
}

TEST(Harness, RejectsAMistypedKey) {
  expectMalformed({"f(); // expcet: missing-stop x",
                   "// Expect: missing-stop x", "// expected: missing-stop x",
                   "// expect-projet: x", "// missed: missing-stop x",
                   "// miss-project: x", "// ntoe: here", "// notes: here",
                   "// pkgs: sqlite3", "// sdt: c++17", "// options: a=b",
                   "// note: here // expct: x"});
}

TEST(Harness, RejectsALabelWithoutItsColon) {
  expectMalformed({"f(); // expect missing-stop", "// expcet missing-stop x",
                   "// miss missing-stop x", "// note awaited here",
                   "// pkg sqlite3"});
}

TEST(Harness, RejectsAnUnknownCheck) {
  expectMalformed({"// expect: missing-stops x",
                   "// expect: lifecycle-missing-stop x",
                   "// expect-project: hang x", "// miss: missing-join x"});
}

TEST(Harness, ReadsALabelWithoutItsSpace) {
  EXPECT_THAT(judge("f(); //expect: shutdown-order db_", Warning), IsEmpty());
}

TEST(Harness, LeavesProseAlone) {
  Case C;
  C.addFile("a.cpp",
            "// Expects a reply.\n// stop: the flag, then the join\n"
            "// TODO: retry\n// Note that it blocks.\n"
            "dial(\"tcp://host:80\"); // NOLINT(lifecycle-missing-stop)\n");
  EXPECT_THAT(C.Expectations, IsEmpty());
}

TEST(Harness, AcceptsAKnownMissWhileItIsMissed) {
  EXPECT_THAT(judge("f(); // miss: shutdown-order db_", "", Scope::Project),
              IsEmpty());
}

TEST(Harness, RejectsAKnownMissOnceItIsFoundOnAnyLine) {
  for (const char *Source : {"f(); // miss: shutdown-order db_",
                             "\nf(); // miss: shutdown-order db_"})
    EXPECT_THAT(judge(Source, Warning),
                ElementsAre(HasSubstr("turn 'miss' into 'expect'")))
        << Source;
}

TEST(Harness, AKnownMissExcusesNoOtherFinding) {
  EXPECT_THAT(judge("f(); // miss: missing-stop db_", Warning),
              ElementsAre(StartsWith("unexpected")));
}

TEST(Harness, RequiresAFixOnlyInTheFolderOfFixes) {
  const ScratchProject Project({.Files = {{"a.cpp", "int nothingToFix;"}}});
  EXPECT_THAT(findFaultyFixes(Project, fixWantedOf("/cases/fixes/a.bad.cpp")),
              ElementsAre("no fix is offered"));
  EXPECT_THAT(findFaultyFixes(Project, fixWantedOf("/cases/rule/a.bad.cpp")),
              IsEmpty());
}

TEST(Harness, RejectsACompileError) {
  ScratchProject Project({.Files = {{"a.cpp", "int X = undeclared;"}}});
  EXPECT_THAT([&] { lintWithPlugin(Project); },
              testing::ThrowsMessage<std::runtime_error>(
                  HasSubstr("undeclared identifier")));
  EXPECT_THAT([&] { lintWithRunner(Project); },
              testing::ThrowsMessage<std::runtime_error>(
                  HasSubstr("undeclared identifier")));
}

} // namespace
} // namespace lifecycle::test
