#include "rewrite/Batch.h"

#include "rewrite/OneFile.h"
#include "support/Runner.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include <stdexcept>

namespace lifecycle::test {

static llvm::json::Object databaseEntry(const ProjectContents &Program,
                                        const std::string &Root,
                                        const std::string &Path) {
  llvm::json::Array Arguments{isC(Program) ? "/usr/bin/cc" : "/usr/bin/c++"};
  for (const std::string &Flag : flagsOf(Program))
    Arguments.push_back(Flag);
  Arguments.push_back("-c");
  Arguments.push_back(Path);
  return llvm::json::Object{
      {"directory", Root}, {"file", Path}, {"arguments", std::move(Arguments)}};
}

static RunnerResult runOnEntries(const std::string &Root,
                                 llvm::json::Array Entries,
                                 const Command &Arguments) {
  writeFile(Root + "/compile_commands.json",
            llvm::formatv("{0}", llvm::json::Value(std::move(Entries))).str());
  RunnerResult Result = runRunner(Root, Arguments, Root);
  if (Result.ExitCode != (Result.Findings.empty() ? 0 : 1))
    throw std::runtime_error("lifecycle-tidy: exit code " +
                             std::to_string(Result.ExitCode) + "\n" +
                             Result.output());
  return Result;
}

std::vector<std::vector<Finding>>
lintEachApart(const std::vector<ProjectContents> &Programs) {
  const ScratchProject Shared({});
  llvm::json::Array Entries;
  for (const ProjectContents &Program : Programs) {
    const std::string Folder =
        Shared.root() + "/" + std::to_string(Entries.size()) + "/";
    writeFile(Folder + fileNameOf(Program), textOf(Program));
    if (!Program.Options.empty())
      writeFile(Folder + ".clang-tidy",
                readFile(ScratchProject(Program).configPath()));
    Entries.push_back(
        databaseEntry(Program, Shared.root(), Folder + fileNameOf(Program)));
  }
  // In one database, a program could lend another a body or a caller. So this
  // run only fills the cache.
  runOnEntries(Shared.root(), Entries, {"--shard=1/1"});

  std::vector<std::vector<Finding>> Found;
  for (const llvm::json::Value &Entry : Entries)
    Found.push_back(runOnEntries(Shared.root(),
                                 llvm::json::Array{llvm::json::Value(Entry)},
                                 {})
                        .Findings);
  return Found;
}

} // namespace lifecycle::test
