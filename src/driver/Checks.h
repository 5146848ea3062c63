// The registry of checks, and the one way to run them.
#pragma once

#include "driver/ResultLine.h"
#include "driver/RootStatus.h"
#include "driver/TaskTable.h"
#include "findings/Finding.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace lifecycle {

class Program;
class Reporter;
struct CachedResults;
struct Settings;

struct Check {

  llvm::StringLiteral Name;

  void (*Run)(const RootModel &, const ResultTable &, Reporter &);
  /// For reports: what it finds, why that is bad, and what to do.
  llvm::StringLiteral Summary;
  llvm::StringLiteral Harm;
  llvm::StringLiteral Cure;
};

llvm::ArrayRef<Check> allChecks();

struct RunResults {
  std::vector<Finding> Findings;
  /// One warning for each root whose calls are nested too deeply to follow.
  std::vector<Note> Warnings;
  /// These three are empty unless they were asked for.
  std::vector<RootStatus> Statuses;
  std::vector<ResultLine> Entries;
  std::vector<TaskDescription> Tasks;
};

struct RunOptions {
  /// Selects the files whose classes and mains are analysed; null selects all.
  llvm::function_ref<bool(StringRef File)> Wanted = nullptr;
  unsigned Threads = 1;
  bool KeepStatuses = false;
  /// Also keeps the table of tasks.
  bool KeepResultLines = false;
  /// The cached results of a run with the same settings and options, which this
  /// run uses and replaces. May be null.
  CachedResults *Known = nullptr;
  /// Also reports on the classes that the options say to ignore.
  bool KeepIgnored = false;
  /// Whether a file is a test or an example. Null if the facts cover only one
  /// translation unit, and not the whole project.
  llvm::function_ref<bool(StringRef File)> IsAuxiliary = nullptr;
};

RunResults runChecks(const Program &Facts, const Settings &Options,
                     TextSource TextOf, const RunOptions &How = {});

} // namespace lifecycle
