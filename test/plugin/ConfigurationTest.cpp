// How the options are read and shown. What each does is in cases/options.

#include "compat/TidyHost.h"
#include "support/ClangTidy.h"
#include "llvm/Support/Regex.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using Options = std::map<std::string, std::string>;

const Options EveryOption = {
    {"lifecycle.BootstrapMethods", "wakeUp;rise"},
    {"lifecycle.ShutdownMethods", "goToSleep;retire"},
    {"lifecycle.HookFunctions", "trapSignals"},
    {"lifecycle.IgnoredClasses", "Legacy*;vendor::Pool"},
    {"lifecycle.StrictMode", "true"}};

ProcessResult runWith(const Options &Settings, Command Arguments = {}) {
  ScratchProject Project(
      {.Files = {{"main.cpp", "int main() {}\n"}}, .Options = Settings});
  Arguments.push_back("--config-file=" + Project.configPath());
  return run(clangTidyCommand(Project, Arguments));
}

/// Older hosts dump an option as a key and a value, on two lines.
auto showsOption(const std::string &Name, llvm::StringRef Value = "") {
  return ContainsRegex(Name + "(\n +value)?: +'?" + llvm::Regex::escape(Value));
}

TEST(Configuration, ListsTheChecks) {
  ProcessResult Result = runWith({}, {"--list-checks"});
  EXPECT_EQ(Result.ExitCode, 0) << Result.output();
  for (std::string Check : {"missing-stop", "missing-wait", "shutdown-order",
                            "missing-shutdown-hook"})
    EXPECT_THAT(Result.Out, HasSubstr("lifecycle-" + Check + "\n"));
}

TEST(Configuration, VerifyConfigAcceptsEveryOption) {
  if (!compat::HostVerifiesConfig)
    GTEST_SKIP() << "this clang-tidy has no --verify-config";
  ProcessResult Result = runWith(EveryOption, {"--verify-config"});
  EXPECT_EQ(Result.ExitCode, 0) << Result.output();
  EXPECT_THAT(Result.Out, HasSubstr("No config errors detected"));
}

TEST(Configuration, VerifyConfigRejectsAMisspeltOption) {
  if (!compat::HostVerifiesConfig)
    GTEST_SKIP() << "this clang-tidy has no --verify-config";
  ProcessResult Result =
      runWith({{"lifecycle.StrictMood", "true"}}, {"--verify-config"});
  EXPECT_NE(Result.ExitCode, 0);
  EXPECT_THAT(Result.output(), HasSubstr("lifecycle.StrictMood"));
}

TEST(Configuration, AMisspeltOptionFailsARun) {
  const ProcessResult Result = runWith({{"lifecycle.StrictMood", "true"}});
  EXPECT_NE(Result.ExitCode, 0);
  EXPECT_THAT(Result.output(),
              HasSubstr("did you mean 'lifecycle.StrictMode'?"));
}

TEST(Configuration, ExcludedFilesGetNoFindings) {
  const std::string Fault = "#include <sys/socket.h>\nint main() { for (;;) "
                            "accept(3, nullptr, nullptr); }\n";
  const std::vector<Finding> Found = lintWithPlugin(ScratchProject(
      {.Files = {{"main.cpp", Fault}, {"vendor/main.cpp", Fault}},
       .Options = {{"lifecycle.Exclude", "vendor"}}}));
  ASSERT_EQ(Found.size(), 1U);
  EXPECT_EQ(Found[0].Warning.File, "main.cpp");
}

TEST(Configuration, AVeryLongExpressionIsNoCrash) {
  std::string Sum = "int f(int x) { return x";
  for (int Terms = 0; Terms < 10000; ++Terms)
    Sum += "+x";
  EXPECT_THAT(
      lintWithPlugin(ScratchProject({.Files = {{"a.cpp", Sum + "; }\n"}}})),
      testing::IsEmpty());
}

TEST(Configuration, DumpConfigShowsEveryOptionWhenNoneIsSet) {
  if (!compat::HostDumpsSharedOptions)
    GTEST_SKIP() << "this clang-tidy dumps only the options of single checks";
  ProcessResult Result = runWith({}, {"--dump-config"});
  EXPECT_EQ(Result.ExitCode, 0) << Result.output();
  for (const auto &[Name, Value] : EveryOption)
    EXPECT_THAT(Result.Out, showsOption(Name));
  EXPECT_THAT(Result.Out, showsOption("lifecycle.StrictMode", "false"));
}

TEST(Configuration, DumpConfigShowsTheValuesThatAreSet) {
  if (!compat::HostDumpsSharedOptions)
    GTEST_SKIP() << "this clang-tidy dumps only the options of single checks";
  ProcessResult Result = runWith(EveryOption, {"--dump-config"});
  EXPECT_EQ(Result.ExitCode, 0) << Result.output();
  for (const auto &[Name, Value] : EveryOption)
    EXPECT_THAT(Result.Out, showsOption(Name, Value));
}

TEST(Configuration, ValidValuesAreSilent) {
  ProcessResult Result = runWith(EveryOption);
  EXPECT_EQ(Result.ExitCode, 0) << Result.output();
  EXPECT_EQ(Result.Out, "");
}

TEST(Configuration, AnInvalidValueIsAnErrorThatNamesTheOption) {
  const Options Invalid = {{"lifecycle.StrictMode", "maybe"},
                           {"lifecycle.BootstrapMethods", "not a name"},
                           {"lifecycle.ShutdownMethods", "retire;stop()"},
                           {"lifecycle.HookFunctions", "one,two"},
                           {"lifecycle.IgnoredClasses", "not a class"}};
  for (const auto &[Name, Value] : Invalid) {
    ProcessResult Result = runWith({{Name, Value}});
    EXPECT_NE(Result.ExitCode, 0) << Name;
    EXPECT_THAT(Result.output(), ContainsRegex("error: [^\n]*" + Name));
  }
}

} // namespace
} // namespace lifecycle::test
