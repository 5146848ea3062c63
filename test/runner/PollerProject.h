#pragma once

#include "support/Runner.h"
#include <gmock/gmock.h>

namespace lifecycle::test {

/// A checkout with no `.clang-tidy`, whose one fault shows only across files:
/// `start.cpp` starts the thread of the class in `poller.h`, and `stop.cpp`
/// joins it only if the macro JOINS is true.
class PollerProject : public testing::Test {
protected:
  /// One entry of a compilation database.
  struct Entry {
    std::string File;
    std::string CommandLine;
    std::string Directory = ".";
  };

  explicit PollerProject(llvm::StringRef Name = "project");

  std::string path(const std::string &Name) const { return Root + "/" + Name; }
  void write(const std::string &Name, llvm::StringRef Text) const;
  void prepend(const std::string &Name, const std::string &Text) const;
  /// Throws if the file lacks \p Old.
  void replace(const std::string &Name, const std::string &Old,
               const std::string &New) const;
  void remove(const std::string &Name) const;
  void move(const std::string &From, const std::string &To) const;

  /// Writes `build/compile_commands.json`.
  void writeDatabase(const std::vector<Entry> &Entries) const;
  /// Lists the poller's two sources and \p More, all with \p Flags.
  void compileWith(const std::string &Flags,
                   const std::vector<std::string> &More = {}) const;

  RunnerResult lint(const Command &Arguments = {}) const {
    return runRunner(Root, Arguments, Root);
  }

  TemporaryDirectory Scratch;
  std::string Root;
};

/// A one-line class that starts a thread, and neither stops nor joins it.
std::string leakyClass(const std::string &Name);

/// Every file parsed, and there is one finding in each of \p Files, in order.
testing::AssertionResult reportsIn(const RunnerResult &Result,
                                   const std::vector<std::string> &Files);
testing::AssertionResult isClean(const RunnerResult &Result);
/// The poller's fault is the only finding.
testing::AssertionResult reportsTheFault(const RunnerResult &Result);
/// The exit code is 2, and stderr holds each of \p Texts.
testing::AssertionResult failsWith(const RunnerResult &Result,
                                   const std::vector<std::string> &Texts);

} // namespace lifecycle::test
