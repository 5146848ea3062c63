// find_package(LifecycleTidy) in a user's CMake project.

#include "adoption/Installation.h"
#include "adoption/Verdict.h"
#include "runner/PollerProject.h"

namespace lifecycle::test {
namespace {

class CMakePackage : public PollerProject {
protected:
  void configure(const std::string &Lines) const {
    remove("build");
    write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.10)\n"
                            "project(poller CXX)\n"
                            "find_package(LifecycleTidy 0.1 REQUIRED)\n" +
                                Lines);
    runChecked({"env", "-u", "CMAKE_EXPORT_COMPILE_COMMANDS", "cmake", "-G",
                "Ninja", "-S", Root, "-B", path("build"),
                std::string("-DCMAKE_CXX_COMPILER=") + LIFECYCLE_COMPILER,
                "-DCMAKE_PREFIX_PATH=" + installAndMove(Scratch)});
  }

  ProcessResult build(const std::string &Target) const {
    return run({"cmake", "--build", path("build"), "--target", Target});
  }
};

TEST_F(CMakePackage, OneLineLintsTheTargetsBeforeAndAfterIt) {
  write("sub/CMakeLists.txt", "add_library(stop ../stop.cpp)\n");
  configure("add_library(start start.cpp)\n"
            "lifecycle_tidy_add_target(lint)\n"
            "add_subdirectory(sub)\n");
  EXPECT_TRUE(isRefused(build("lint"), "[lifecycle-missing-wait]"));
  prepend("stop.cpp", "#define JOINS 1\n");
  EXPECT_TRUE(passes(build("lint"), "2 files, 0 findings"));
}

TEST_F(CMakePackage, ArgumentsGoToTheRunner) {
  write("sub/CMakeLists.txt",
        "lifecycle_tidy_add_target(record --write-baseline old.json)\n"
        "lifecycle_tidy_add_target(lint --baseline old.json)\n");
  configure("add_subdirectory(sub)\nadd_library(poller start.cpp stop.cpp)\n");
  EXPECT_TRUE(passes(build("record")));
  EXPECT_THAT(readFile(path("sub/old.json")), testing::HasSubstr("Poller"));
  EXPECT_TRUE(passes(build("lint"), "2 files, 0 findings"));
}

TEST_F(CMakePackage, ThePluginRunsAsTheProjectCompiles) {
  write("a.cpp", "#include <pthread.h>\n" + leakyClass("Leaky"));
  configure("set(CMAKE_CXX_CLANG_TIDY ${LifecycleTidy_CLANG_TIDY} "
            "--warnings-as-errors=lifecycle-*)\n"
            "add_library(a a.cpp)\n");
  EXPECT_TRUE(isRefused(build("a"), "[lifecycle-missing-stop"));
  replace("a.cpp", "stop() {}",
          "stop() { on_ = false; pthread_join(id_, nullptr); }");
  EXPECT_TRUE(passes(build("a")));
}

} // namespace
} // namespace lifecycle::test
