// --since, with the real Git.

#include "runner/BareCheckout.h"
#include <filesystem>

namespace lifecycle::test {
namespace {

using testing::HasSubstr;

class Since : public BareCheckout {
protected:
  Since() {
    write("old.c", worker("", "old"));
    write("worker.c", worker(Join));
    commit();
    git({"tag", "base"});
  }

  std::string git(Command Arguments) const {
    Arguments.insert(Arguments.begin(), {"git", "-C", Root, "-c", "user.name=A",
                                         "-c", "user.email=a@example.org"});
    return runChecked(Arguments);
  }
  void commit() const {
    git({"add", "--all"});
    git({"commit", "--quiet", "--message=Change"});
  }
};

TEST_F(Since, AFindingOfTheMergeBasePasses) {
  write("old.c", "\n\n" + worker("", "old"));
  const RunnerResult Result = lint({"--since=base"});
  EXPECT_THAT(Result, hasFindings(0));
  EXPECT_EQ(Result.count("more that base has too"), 1U);
}

TEST_F(Since, ARemovedJoinIsNewAndTheWorkTreeIsLeftAlone) {
  write("worker.c", worker(""));
  const std::string Before = git({"status", "--porcelain"});
  const RunnerResult Result = lint({"--since=base"});
  EXPECT_THAT(Result, hasFindings(1));
  EXPECT_THAT(Result.Out, HasSubstr("worker.c"));
  EXPECT_EQ(git({"status", "--porcelain"}), Before);
  EXPECT_EQ(readFile(Root + "/worker.c"), worker(""));
}

TEST_F(Since, ANewFileIsNewWhetherCommittedOrNot) {
  write("n\xC3\xA9w one.c", worker("", "fresh"));
  EXPECT_THAT(lint({"--since=base"}), hasFindings(1));
  commit();
  EXPECT_THAT(lint({"--since=base"}), hasFindings(1));
}

TEST_F(Since, ARenamedFileKeepsItsOldFinding) {
  git({"mv", "old.c", "moved.c"});
  commit();
  EXPECT_THAT(lint({"--since=base"}), hasFindings(0));
}

TEST_F(Since, WhatTheOtherBranchHasFixedMeanwhileIsNotNew) {
  git({"checkout", "--quiet", "-b", "ahead"});
  write("old.c", worker(Join, "old"));
  commit();
  git({"checkout", "--quiet", "base"});
  EXPECT_THAT(lint({"--since=ahead"}), hasFindings(0));
}

TEST_F(Since, TheOldSourcesGetAHeaderThatIsGone) {
  write("extra.h", "typedef int extra;\n");
  write("old.c", "#include \"extra.h\"\n" + worker("extra n;", "old"));
  commit();
  std::filesystem::remove(Root + "/extra.h");
  write("old.c", worker("", "old"));
  EXPECT_THAT(lint({"--since=HEAD"}), hasFindings(0));
}

TEST_F(Since, AnUnknownCommitAndAShallowCloneAreErrors) {
  const RunnerResult Unknown = lint({"--since=--nowhere"});
  EXPECT_EQ(Unknown.ExitCode, 2);
  EXPECT_THAT(Unknown.Err, HasSubstr("Git knows no commit '--nowhere'"));

  write("README", "more");
  commit();
  const std::string Clone = Directory.path("shallow");
  git({"clone", "--quiet", "--depth=1", "--no-tags", "file://" + Root, Clone});
  const RunnerResult Shallow =
      runRunner(Clone, {"--no-build", "--since=HEAD~1"}, Clone);
  EXPECT_EQ(Shallow.ExitCode, 2);
  EXPECT_THAT(Shallow.Err, HasSubstr("git fetch --unshallow"));
}

} // namespace
} // namespace lifecycle::test
