#pragma once

#include "llvm/ADT/StringRef.h"
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace lifecycle {

struct Shard {
  /// Counted from 1.
  unsigned Index = 1;
  unsigned Count = 1;
};

enum class Format : uint8_t { Text, Sarif, GitLab, GitHub, Html, Mermaid };

enum class Dump : uint8_t { Nothing, Facts, Ledger, Tasks, Events };

/// What the user asked for. docs/runner.md describes each option.
struct Request {
  std::vector<std::string> Files;
  std::string DatabasePath;
  bool NoBuild = false;
  /// The compiler flags that follow "--".
  std::optional<std::vector<std::string>> Flags;
  std::vector<std::string> FlagsBefore;
  std::vector<std::string> FlagsAfter;
  /// Globs of the compilers that may be run.
  std::vector<std::string> TrustedDrivers;
  std::vector<std::string> Excluded;
  std::string Checks;
  std::string ConfigFile;
  std::string Explain;
  Dump Dumped = Dump::Nothing;
  Format ReportFormat = Format::Text;
  /// Empty for stdout.
  std::string Output;
  std::string Baseline;
  std::string NewBaseline;
  /// A Git revision. Only findings that are new since the merge base are shown.
  std::string Since;
  bool ListChecks = false;
  bool UnusedNoLint = false;
  bool Pedantic = false;
  bool ListUndecided = false;
  double LeastDecided = 0;
  bool PrintPluginPath = false;
  bool VerifyConfig = false;
  std::string CacheDirectory;
  unsigned CacheMebibytes = 1024;
  bool ApplyFixes = false;
  bool NoCache = false;
  bool AllowParseErrors = false;
  bool AllowUnlisted = false;
  std::optional<Shard> OnlyShard;
  unsigned Threads = 1;
  /// Passed to gatherFacts; may be empty.
  std::function<bool(size_t Begun, size_t Total, llvm::StringRef File)>
      Observer;
};

} // namespace lifecycle
