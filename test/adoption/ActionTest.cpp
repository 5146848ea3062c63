// The script behind action.yml, in the environment that GitHub gives it.

#include "adoption/HookProject.h"
#include <filesystem>

namespace lifecycle::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Action : public HookProject {
protected:
  ProcessResult step(Command Settings = {}) const {
    fs::create_directory(Scratch.path("temp"));
    Settings.insert(Settings.end(),
                    {"RUNNER_TEMP=" + Scratch.path("temp"),
                     "GITHUB_OUTPUT=" + Scratch.path("outputs"),
                     "GITHUB_STEP_SUMMARY=" + Scratch.path("summary"),
                     LIFECYCLE_SOURCE_DIR "/hooks/github-action"});
    return run(onMachine(Settings));
  }

  std::string fileInOutput(const std::string &Name) const {
    const std::string Outputs = readFile(Scratch.path("outputs"));
    return readFile(
        llvm::StringRef(Outputs).split(Name + "=").second.split('\n').first);
  }

  /// Has a stand-in for gh hand out an archive whose runner is the real one.
  std::string publishRelease() const {
    const std::string Archive = runChecked(
        {"sh", "-c",
         R"(printf lifecycle-tidy-%s-linux-%s.tar.gz $("$0") $(uname -m))",
         LIFECYCLE_SOURCE_DIR "/hooks/version"});
    const std::string Release = Scratch.path("release");
    fs::create_directories(Release + "/top/bin");
    fs::create_symlink(LIFECYCLE_RUNNER, Release + "/top/bin/lifecycle-tidy");
    runChecked(
        {"env", "-C", Release, "sh", "-c",
         R"(tar -czf "$0" top && rm -r top && sha256sum "$0" >SHA256SUMS)",
         Archive});
    addProgram("gh", "cp '" + Release + "'/* \"$RUNNER_TEMP/lifecycle-tidy\"");
    return Release + "/" + Archive;
  }
};

TEST_F(Action, AFindingIsAnnotatedReportedAndMapped) {
  installRunner();
  const ProcessResult Result = step();
  EXPECT_EQ(Result.ExitCode, 1);
  EXPECT_THAT(Result.Out, HasSubstr("file=stop.cpp"));
  EXPECT_THAT(fileInOutput("sarif"), HasSubstr("lifecycle-missing-wait"));
  EXPECT_THAT(fileInOutput("map"), HasSubstr("<html"));
  EXPECT_THAT(readFile(Scratch.path("summary")), HasSubstr("```mermaid"));
  EXPECT_THAT(step().Err, HasSubstr("2 cache hits"));
}

TEST_F(Action, OnlyANewFindingFailsAndTheReportKeepsTheOldOnes) {
  installRunner();
  // The fixture's .git only marks the project's root.
  fs::remove_all(path(".git"));
  runChecked({"git", "init", "--quiet", Root});
  runChecked({"git", "-C", Root, "add", "--all"});
  runChecked({"git", "-C", Root, "-c", "user.name=A", "-c",
              "user.email=a@example.org", "commit", "--quiet", "--no-verify",
              "--allow-empty", "--message=Base"});
  EXPECT_EQ(step({"INPUT_SINCE=HEAD"}).ExitCode, 0);
  EXPECT_THAT(fileInOutput("sarif"), HasSubstr("\"ruleId\""));
  EXPECT_EQ(step({"INPUT_SINCE=nowhere"}).ExitCode, 2);
}

TEST_F(Action, AFindingIsInTheLogOnce) {
  installRunner();
  EXPECT_EQ(llvm::StringRef(step().output()).count("lifecycle-missing-wait"),
            1U);
}

TEST_F(Action, TheReportsDescribeTheSourcesBeforeAFix) {
  installRunner();
  write("stop.cpp", R"(#include <thread>
class Mailer {
public:
  void start() { worker_ = std::thread([this] { while (on_) {} }); }
  void stop() {
    on_ = false;
  }
private:
  volatile bool on_ = true;
  std::thread worker_;
};
)");
  writeDatabase({{"stop.cpp", "c++ -c stop.cpp"}});
  EXPECT_TRUE(isRefused(step({"INPUT_ARGS=--fix"}), "1 fixed"));
  EXPECT_THAT(fileInOutput("sarif"), HasSubstr("\"ruleId\""));
  EXPECT_THAT(readFile(Scratch.path("summary")), HasSubstr("1 faulty"));
}

TEST_F(Action, AReportThatArgsAskForIsMadeBesideItsOwn) {
  installRunner();
  for (const std::string Arguments : {"--format=gitlab\n--output=own.json",
                                      "-format\ngitlab\n-output\nown.json"}) {
    SCOPED_TRACE(Arguments);
    fs::remove(Scratch.path("outputs"));
    fs::remove(path("own.json"));
    EXPECT_TRUE(isRefused(step({"INPUT_ARGS=" + Arguments}), "file=stop.cpp"));
    EXPECT_THAT(fileInOutput("sarif"), HasSubstr("\"ruleId\""));
    EXPECT_THAT(readFile(path("own.json")), HasSubstr("\"check_name\""));
  }
}

TEST_F(Action, AnOptionWithoutItsValueIsRefused) {
  installRunner();
  EXPECT_EQ(step({"INPUT_ARGS=--output"}).ExitCode, 2);
}

TEST_F(Action, InputsStayText) {
  installRunner();
  const std::string Odd = "a $(touch ran) `touch ran`; *";
  lint({"--write-baseline", Odd + ".json"});
  fs::rename(path("build"), path(Odd));
  EXPECT_TRUE(passes(step({"INPUT_BUILD_DIR=" + Odd,
                           "INPUT_ARGS=--baseline\r\n" + Odd + ".json\n"}),
                     "1 in the baseline"));
  EXPECT_FALSE(fs::exists(path("ran")));
}

TEST_F(Action, WithoutADatabaseItFails) {
  installRunner();
  remove("build");
  EXPECT_EQ(step().ExitCode, 2);
}

TEST_F(Action, WithNoBuildItNeedsNoDatabase) {
  installRunner();
  remove("build");
  remove(".git");
  runChecked({"git", "init", "--quiet", Root});
  EXPECT_TRUE(isRefused(step({"INPUT_NO_BUILD=true"}), "file=stop.cpp"));
  EXPECT_THAT(fileInOutput("sarif"), HasSubstr("readWhole"));
  EXPECT_TRUE(isRefused(step({"INPUT_NO_BUILD=yes"}), "'true' or 'false'"));
}

TEST_F(Action, TheRunnerComesFromAnArchiveOrTheRelease) {
  EXPECT_TRUE(isRefused(step(), "give the input 'archive'"));
  const std::string Archive = publishRelease();
  EXPECT_TRUE(isRefused(step({"INPUT_ARCHIVE=" + Archive}), "file=stop.cpp"));
  fs::remove_all(Scratch.path("temp"));
  EXPECT_TRUE(
      isRefused(step({"ACTION_REPOSITORY=owner/name"}), "file=stop.cpp"));
  writeFile(Archive, "damaged");
  EXPECT_TRUE(isRefused(step({"ACTION_REPOSITORY=owner/name"}), "checksum"));
}

TEST_F(Action, AReleaseWithoutAnArchiveForTheMachineSaysSo) {
  fs::remove(publishRelease());
  EXPECT_TRUE(
      isRefused(step({"ACTION_REPOSITORY=owner/name"}), "has no archive for"));
}

} // namespace
} // namespace lifecycle::test
