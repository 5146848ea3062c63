// How the database is found, and which files a run is about.

#include "runner/PollerProject.h"
#include <filesystem>

namespace lifecycle::test {
namespace {

using testing::HasSubstr;

const std::string FileName = "compile_commands.json";

class Discovery : public PollerProject {};

TEST_F(Discovery, SearchesTheUsualPlacesAndSaysWhichItTook) {
  std::string Current = "build/" + FileName;
  for (const std::string Directory :
       {"", "build/", "cmake-build-debug/", "out/Release/", "out/build/dev/"}) {
    if (const std::string Next = Directory + FileName; Next != Current)
      move(std::exchange(Current, Next), Next);
    const RunnerResult Result = lint();
    EXPECT_TRUE(reportsTheFault(Result));
    EXPECT_THAT(Result.Err, HasSubstr("using " + path(Current)));
  }
}

TEST_F(Discovery, TakesTheNewestOfSeveralBuildDirectories) {
  move("build/" + FileName, "build-a/" + FileName);
  write("build-b/" + FileName, "[]");
  std::filesystem::last_write_time(
      path("build-b/" + FileName),
      std::filesystem::last_write_time(path("build-a/" + FileName)) -
          std::chrono::hours(1));
  EXPECT_TRUE(reportsTheFault(lint()));
}

TEST_F(Discovery, SearchesUpwardsFromASubdirectory) {
  write("docs/api/README", "");
  EXPECT_TRUE(reportsTheFault(runRunner(path("docs/api"), {}, Root)));
}

TEST_F(Discovery, DoesNotLeaveTheRepository) {
  move("build/" + FileName, "../" + FileName);
  EXPECT_TRUE(failsWith(
      lint(), {"no " + FileName, "CMAKE_EXPORT_COMPILE_COMMANDS", "-p"}));
}

TEST_F(Discovery, TakesTheNamedDirectoryOrFile) {
  move("build/" + FileName, "odd/" + FileName);
  EXPECT_TRUE(reportsTheFault(lint({"-p", "odd"})));
  EXPECT_TRUE(reportsTheFault(lint({"-p", "odd/" + FileName})));
  EXPECT_TRUE(failsWith(lint({"-p", "build"}), {"there is no", "make one"}));
}

class NamedFiles : public PollerProject {
protected:
  NamedFiles() {
    write("leaky.h", "#include <pthread.h>\n" + leakyClass("Leaky"));
    write("user.cpp", "#include \"leaky.h\"\n");
    compileWith("", {"user.cpp"});
  }
};

TEST_F(NamedFiles, NarrowTheReportButNotTheAnalysis) {
  EXPECT_TRUE(reportsIn(lint(), {"leaky.h", "stop.cpp"}));
  EXPECT_TRUE(reportsTheFault(lint({"stop.cpp"})));
}

TEST_F(NamedFiles, ANoteTouchesAFileToo) {
  EXPECT_TRUE(reportsTheFault(lint({path("start.cpp")})));
}

TEST_F(NamedFiles, AHeaderIsReadThroughTheSourcesThatIncludeIt) {
  const RunnerResult Result = lint({"./leaky.h"});
  EXPECT_TRUE(reportsIn(Result, {"leaky.h"}));
  EXPECT_EQ(Result.count("file"), 3U);
}

TEST_F(NamedFiles, AHeaderThatNothingIncludesIsReadAlone) {
  compileWith("");
  EXPECT_TRUE(reportsIn(lint({"leaky.h"}), {"leaky.h"}));
}

TEST_F(NamedFiles, ASourceThatTheDatabaseLacksBorrowsFlags) {
  write("new.cpp", "#include <leaky.h>\n" + leakyClass("New"));
  compileWith("-I.");
  EXPECT_TRUE(reportsIn(lint({"new.cpp"}), {"new.cpp"}));
}

TEST_F(NamedFiles, MustBeSourcesThatExist) {
  EXPECT_TRUE(failsWith(lint({"typo.cpp"}), {"typo.cpp does not exist"}));
  EXPECT_TRUE(failsWith(lint({"build"}), {"none of the named files", "-p"}));
  write("boot.S", "nop\n");
  EXPECT_TRUE(failsWith(lint({"boot.S"}), {"none of the named files"}));
}

TEST_F(NamedFiles, FlagsServeInPlaceOfADatabase) {
  remove("build");
  EXPECT_TRUE(reportsTheFault(lint({"start.cpp", "stop.cpp", "--"})));
  EXPECT_TRUE(isClean(lint({"start.cpp", "stop.cpp", "--", "-DJOINS"})));
}

} // namespace
} // namespace lifecycle::test
