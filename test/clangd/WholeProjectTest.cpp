// The editor shows what the runner would, for texts that are not saved.

#include "clangd/Editor.h"
#include "support/Runner.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

/// Neither source shows the fault by itself.
ProjectContents unjoined() {
  return {.Files = {{"poller.h", R"(#pragma once
#include <thread>
class Poller {
public:
  void start();
  void stop();
private:
  void run();
  volatile bool on_ = true;
  std::thread worker_;
};
)"},
                    {"start.cpp", R"(#include "poller.h"
void Poller::run() {
  while (on_) {}
}
void Poller::start() { worker_ = std::thread(&Poller::run, this); }
)"},
                    {"stop.cpp", R"(#include "poller.h"
void Poller::stop() {
  on_ = false;
}
)"}}};
}

TEST(ClangdProject, ShowsWhatTheRunnerDoesAndFillsItsCache) {
  const ScratchProject Project(unjoined());
  Editor Open(Project, "stop.cpp");
  Open.settle();
  const RunnerResult Run = runRunner(Project.root(), {}, Project.root());
  ASSERT_THAT(Run.Findings, only("missing-wait"));
  EXPECT_EQ(Open.findings(), Run.Findings);
  EXPECT_EQ(Run.count("cache hit"), 2U);
}

TEST(ClangdProject, AnUnsavedEditRefreshesTheOtherOpenFiles) {
  const ScratchProject Project(unjoined());
  Editor Open(Project, "stop.cpp");
  Open.settle();
  ASSERT_THAT(Open.findings(), only("missing-wait"));

  Open.show("start.cpp");
  Open.replace("worker_ = std::thread(&Poller::run, this);", "");
  Open.settle();
  Open.show("stop.cpp");
  EXPECT_THAT(Open.findings(), IsEmpty());
  // What is saved still has the fault.
  EXPECT_THAT(lintWithRunner(Project), only("missing-wait"));
}

TEST(ClangdProject, AFindingMovesWithItsTextBeforeAndAfterTheNextVerdict) {
  const ScratchProject Project(unjoined());
  Editor Open(Project, "stop.cpp");
  Open.settle();
  ASSERT_THAT(Open.findings(), only("missing-wait"));
  const unsigned Line = Open.findings()[0].Warning.Line;

  Open.insertBefore("void Poller::stop", "// caf\u00e9\r\n\n");
  ASSERT_THAT(Open.findings(), only("missing-wait"));
  EXPECT_EQ(Open.findings()[0].Warning.Line, Line + 2);
  const std::vector<Finding> Carried = Open.findings();
  Open.settle();
  EXPECT_EQ(Open.findings(), Carried);
}

TEST(ClangdProject, AQuickFixClearsTheFinding) {
  const ScratchProject Project(unjoined());
  Editor Open(Project, "stop.cpp");
  Open.settle();
  Open.applyQuickFix();
  Open.settle();
  EXPECT_THAT(Open.text(), HasSubstr("worker_.join();"));
  EXPECT_THAT(Open.errors(), IsEmpty());
  EXPECT_THAT(Open.findings(), IsEmpty());
}

TEST(ClangdProject, ABrokenSourceLeavesItsFunctionsUnknown) {
  const ScratchProject Project(unjoined());
  Editor Open(Project, "stop.cpp");
  Open.replace("on_ = false;", "on_ = false; worker_.jo");
  Open.show("start.cpp");
  Open.settle();
  EXPECT_THAT(Open.findings(), IsEmpty());
  Open.show("stop.cpp");
  EXPECT_THAT(Open.findings(), IsEmpty());
}

TEST(ClangdProject, HonoursTheBaseline) {
  ProjectContents Contents = unjoined();
  Contents.Options["lifecycle.Baseline"] = "known.json";
  const ScratchProject Project(Contents);
  runRunner(Project.root(), {"--write-baseline=known.json"}, Project.root());
  Editor Open(Project, "stop.cpp");
  Open.settle();
  EXPECT_THAT(Open.findings(), IsEmpty());

  writeFile(Project.root() + "/known.json",
            R"({"version": 1, "findings": []})");
  Open.settle();
  EXPECT_THAT(Open.findings(), only("missing-wait"));
}

TEST(ClangdProject, CheckPrintsTheFindingsOfAFile) {
  const ScratchProject Project(unjoined(), "caf\u00e9 project");
  const ProcessResult Result =
      run({LIFECYCLE_CLANGD, "--check=" + Project.root() + "/stop.cpp",
           "--check-locations=false"});
  EXPECT_EQ(Result.ExitCode, 0) << Result.Err;
  const std::vector<Finding> Found = parseFindings(Result.Out, Project.root());
  EXPECT_THAT(Found, only("missing-wait"));
  EXPECT_EQ(Found, lintWithRunner(Project));
}

} // namespace
} // namespace lifecycle::test
