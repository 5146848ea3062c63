// The editor shows what the runner would, for texts that are not saved.

#include "clangd/Editor.h"
#include "support/Runner.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

using llvm::json::Object;
using llvm::json::Value;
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

/// An editor that shows progress, and can do nothing else that is optional.
class ClangdPlainEditor : public testing::Test {
protected:
  ClangdPlainEditor() {
    Server.Observer = [this](const Value &Message) { observe(Message); };
    Server.request(
        "initialize",
        Object{{"capabilities",
                Object{{"window", Object{{"workDoneProgress", true}}}}}});
    Server.notify("initialized", {});
  }

  void open(const std::string &File, const std::string &UriStart = "file://") {
    const std::string Path = Project.root() + "/" + File;
    Uri = UriStart + Path;
    Server.notify("textDocument/didOpen",
                  Object{{"textDocument", Object{{"uri", Uri},
                                                 {"languageId", "cpp"},
                                                 {"version", 1},
                                                 {"text", readFile(Path)}}}});
  }

  void save() {
    Server.notify("textDocument/didSave",
                  Object{{"textDocument", Object{{"uri", Uri}}}});
  }

  void awaitProgress(llvm::StringRef Kind) {
    Server.await([&](const Value &Message) {
      return textAt(Message, "params.value.kind") == Kind;
    });
  }

  /// The messages that are shown once clangd and the project's run have ended.
  std::vector<std::string> settledMessages() {
    awaitProgress("end");
    if (!Published.contains(Uri))
      Server.await([&](const Value &) { return Published.contains(Uri); });
    std::vector<std::string> Messages;
    for (const Value &Diagnostic : Published[Uri])
      Messages.push_back(textAt(Diagnostic, "message"));
    return Messages;
  }

  std::vector<int64_t> Percentages;

private:
  static ProjectContents contents() {
    ProjectContents Contents = unjoined();
    Contents.Files["alone.cpp"] = R"(#include <thread>
class Alone {
public:
  void start() { worker_ = std::thread([this] { while (on_) {} }); }
  void stop() { on_ = false; }
private:
  volatile bool on_ = true;
  std::thread worker_;
};
)";
    Contents.Files["clangd/config.yaml"] =
        "Index: {StandardLibrary: false}\n"
        "Diagnostics: {UnusedIncludes: None}\n";
    return Contents;
  }

  void observe(const Value &Message) {
    const std::string Method = textAt(Message, "method");
    if (Method == "window/workDoneProgress/create")
      Server.answer(Message);
    else if (Method == "textDocument/publishDiagnostics")
      Published[textAt(Message, "params.uri")] =
          listAt(Message, "params.diagnostics");
    else if (const auto Percent =
                 at(Message, "params.value.percentage").getAsInteger())
      Percentages.push_back(*Percent);
  }

  ScratchProject Project{contents()};
  LspClient Server{{"env", "XDG_CONFIG_HOME=" + Project.root(),
                    LIFECYCLE_CLANGD, "--background-index=false",
                    "--pch-storage=memory"}};
  std::string Uri;
  std::map<std::string, llvm::json::Array> Published;
};

TEST_F(ClangdPlainEditor, ProgressDoesNotFallWhenARunIsBegunAgain) {
  open("stop.cpp");
  awaitProgress("begin");
  save();
  awaitProgress("end");
  EXPECT_GT(Percentages.back(), 0);
  EXPECT_TRUE(llvm::is_sorted(Percentages))
      << testing::PrintToString(Percentages);
}

TEST_F(ClangdPlainEditor, NotesAreInTheMessageAndNowhereElse) {
  open("alone.cpp");
  EXPECT_THAT(settledMessages(), testing::ElementsAre(testing::ContainsRegex(
                                     "\n\nalone.cpp:4:[0-9]+: note: ")));
}

TEST_F(ClangdPlainEditor, AUriMayHaveNoAuthority) {
  open("stop.cpp", "file:");
  EXPECT_THAT(settledMessages(), testing::ElementsAre(HasSubstr("'worker_'")));
}

TEST_F(ClangdPlainEditor, AUriMayNameTheLocalHost) {
  open("stop.cpp", "file://localhost");
  EXPECT_THAT(settledMessages(), testing::ElementsAre(HasSubstr("'worker_'")));
}

} // namespace
} // namespace lifecycle::test
