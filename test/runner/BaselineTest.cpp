// Old findings pass, and new ones fail.

#include "runner/PollerProject.h"
#include <filesystem>

namespace lifecycle::test {
namespace {

/// As released. It must open in every later release.
constexpr llvm::StringLiteral VersionOne = R"({
  "version": 1,
  "findings": [
    {"file": "stop.cpp", "in": "Poller", "member": "id_", "check": "lifecycle-missing-wait"}
  ]
}
)";

class Baseline : public PollerProject {
protected:
  Baseline() { write("old.json", VersionOne); }

  RunnerResult lintNew(Command More = {}) const {
    More.push_back("--baseline=old.json");
    return lint(More);
  }
};

TEST_F(Baseline, IsWrittenWithoutLinesOrAbsolutePaths) {
  EXPECT_TRUE(isClean(lint({"--write-baseline", "new.json"})));
  EXPECT_EQ(readFile(path("new.json")), VersionOne);
}

TEST_F(Baseline, OldFindingsPassAndNewOnesFail) {
  EXPECT_TRUE(isClean(lintNew()));
  write("stop.cpp", readFile(path("stop.cpp")) + leakyClass("Leaky"));
  const RunnerResult Result = lintNew();
  ASSERT_TRUE(reportsIn(Result, {"stop.cpp"}));
  EXPECT_EQ(Result.Findings[0].Check, "lifecycle-missing-stop");
  EXPECT_EQ(Result.count("in the baseline"), 1U);
}

TEST_F(Baseline, AnOptionNamesItFromItsOwnDirectory) {
  write(".clang-tidy",
        "CheckOptions: [{key: lifecycle.Baseline, value: old.json}]\n");
  const RunnerResult Result = runRunner(path("build"), {}, Root);
  EXPECT_TRUE(isClean(Result));
  EXPECT_EQ(Result.count("in the baseline"), 1U);

  write("none.json", R"({"version": 1, "findings": []})");
  EXPECT_TRUE(reportsTheFault(lint({"--baseline=none.json"})));
  remove("old.json");
  EXPECT_TRUE(failsWith(lint(), {"old.json", "--write-baseline"}));
}

TEST_F(Baseline, AnEntryOfAnOwnerExcusesTheSameFaultOfItsMember) {
  write("owner.cpp", "#include \"poller.h\"\n"
                     "class Owner { Poller poller_; public:\n"
                     "  void start() { poller_.start(); }\n"
                     "  void stop() { poller_.stop(); } };\n");
  compileWith("", {"owner.cpp"});
  ASSERT_TRUE(reportsTheFault(lint()));
  write("old.json", R"({"version": 1, "findings": [{"file": "owner.cpp",
    "in": "Owner", "member": "poller_", "check": "lifecycle-missing-wait"}]})");
  const RunnerResult Result = lintNew();
  EXPECT_TRUE(isClean(Result));
  EXPECT_EQ(Result.count("in the baseline"), 1U);
  EXPECT_EQ(Result.count("stale"), 0U);
}

TEST_F(Baseline, AnEntryExcusesOneFinding) {
  write("a.cpp",
        "#include <pthread.h>\nnamespace {" + leakyClass("Twin") + "}");
  compileWith("-DJOINS", {"a.cpp"});
  ASSERT_TRUE(isClean(lint({"--write-baseline=old.json"})));
  write("0.cpp", readFile(path("a.cpp")));
  compileWith("-DJOINS", {"0.cpp", "a.cpp"});
  EXPECT_TRUE(reportsIn(lintNew(), {"0.cpp"}));
}

TEST_F(Baseline, SurvivesEditsRenamedFilesAndAMovedCheckout) {
  prepend("stop.cpp", "\n\nint unrelated;\n");
  move("stop.cpp", "end.cpp");
  std::filesystem::rename(Root, Root + " moved");
  Root += " moved";
  writeDatabase(
      {{"start.cpp", "c++ -c start.cpp"}, {"end.cpp", "c++ -c end.cpp"}});
  const RunnerResult Result = lintNew();
  EXPECT_TRUE(isClean(Result));
  EXPECT_EQ(Result.count("stale"), 0U);
}

TEST_F(Baseline, CountsStaleEntriesOverTheWholeProject) {
  write("other.cpp", "int other;\n");
  compileWith("", {"other.cpp"});
  EXPECT_EQ(lintNew({"other.cpp"}).count("stale"), 0U);
  compileWith("-DJOINS");
  const RunnerResult Result = lintNew();
  EXPECT_TRUE(isClean(Result));
  EXPECT_EQ(Result.count("stale"), 1U);
}

TEST_F(Baseline, OpensWithAByteOrderMarkAndCrlf) {
  std::string Text = "\xEF\xBB\xBF";
  for (const char C : VersionOne)
    Text += C == '\n' ? std::string("\r\n") : std::string(1, C);
  write("old.json", Text);
  EXPECT_TRUE(isClean(lintNew()));
}

TEST_F(Baseline, ABadFileIsAnError) {
  replace("old.json", "\"version\": 1", "\"version\": 2");
  EXPECT_TRUE(failsWith(lintNew(), {"old.json", "version 1, not 2"}));
  write("old.json", R"({"version": 1, "findings": [{"file": "a.cpp"}]})");
  EXPECT_TRUE(failsWith(lintNew(), {"old.json", "findings[0].in"}));
  write("old.json", "<<<<<<< HEAD\n");
  EXPECT_TRUE(failsWith(lintNew(), {"old.json", "[1:1"}));
  write("old.json", std::string(1'000'000, '['));
  EXPECT_TRUE(failsWith(lintNew(), {"old.json", "invalid baseline"}));
  remove("old.json");
  EXPECT_TRUE(failsWith(lintNew(), {"old.json", "--write-baseline"}));
}

TEST_F(Baseline, BracketsInAStringAreNoNesting) {
  write("old.json",
        R"(["\")" + std::string(1000, ']') + "\"," + std::string(1000, '['));
  EXPECT_TRUE(failsWith(lintNew(), {"old.json", "nested too deeply"}));
  write("old.json", R"({"version": 1, "findings": [], "note": ")" +
                        std::string(1000, '[') + "\"}");
  EXPECT_TRUE(reportsTheFault(lintNew()));
}

TEST_F(Baseline, IsNotWrittenFromPartOfTheProject) {
  EXPECT_TRUE(failsWith(lint({"--write-baseline=old.json", "start.cpp"}),
                        {"whole project"}));
  prepend("stop.cpp", "#error broken\n");
  const RunnerResult Result = lint({"--write-baseline=old.json"});
  EXPECT_TRUE(failsWith(Result, {"no baseline written"}));
  EXPECT_EQ(readFile(path("old.json")), VersionOne);
}

TEST_F(Baseline, AFailedWriteIsAnError) {
  EXPECT_TRUE(failsWith(lint({"--write-baseline=missing/new.json"}),
                        {"cannot write the baseline", "missing/new.json"}));
}

} // namespace
} // namespace lifecycle::test
