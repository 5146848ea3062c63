// The registry of checks, and the one way to run them.
#pragma once

#include "checks/Finding.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace lifecycle {

class SubjectModel;
class Program;
class Reporter;
struct Settings;

struct Check {
  enum Target : uint8_t { Classes, Main };
  llvm::StringLiteral Name;
  Target Judges;
  void (*Run)(const SubjectModel &, Reporter &);
  /// For reports: what it finds, why that is bad, and what to do.
  llvm::StringLiteral Summary;
  llvm::StringLiteral Harm;
  llvm::StringLiteral Cure;
};

llvm::ArrayRef<Check> allChecks();

struct Results {
  std::vector<Finding> Findings;
  /// The classes and mains that were too large to be judged.
  std::vector<Note> Skipped;
};

/// Runs every check on the classes and mains whose file \p Wanted takes.
Results runChecks(const Program &Facts, const Settings &Options,
                  TextSource TextOf,
                  llvm::function_ref<bool(StringRef File)> Wanted = nullptr,
                  unsigned Threads = 1);

} // namespace lifecycle
