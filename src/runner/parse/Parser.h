// Parses one translation unit into facts, and records their dependencies.
#pragma once

#include "facts/FunctionCount.h"
#include "facts/LibraryHints.h"
#include "runner/Workspace.h"
#include "runner/parse/Job.h"
#include <map>
#include <optional>

namespace lifecycle {

class Preamble;

/// The hash of each file's content, by its absolute path.
using FileHashes = std::map<std::string, uint64_t, std::less<>>;

struct ParsedUnit {
  /// The output of writeUnit, with portable paths.
  std::string Facts = {};
  /// The source and all that it includes.
  FileHashes Inputs = {};
  /// The paths at which an include was not found, but might appear later.
  std::vector<std::string> Absent = {};
  /// Empty if it parsed.
  std::string Errors = {};
  /// It is certain to fail again, until an input changes or a path appears.
  bool FailsForLackOfHeader = false;
  /// The includes that were not found, as they are written.
  std::vector<std::string> MissingHeaders = {};
  /// These two are filled only where errors are tolerated.
  FunctionCounts Functions = {};
  std::string FirstToleratedError = {};

  uint32_t brokenFunctions() const {
    uint32_t Sum = 0;
    for (const auto &[File, Count] : Functions)
      Sum += Count.broken();
    return Sum;
  }
};

ParsedUnit parseAlone(const Job &Work, const LibraryHints &Hints,
                      const Workspace &Project);
/// Parses on \p Shared or a preamble below it. Returns nullopt if each of them
/// might change what the file means. Adds the library headers that are the
/// cause of that to \p UnfitHeaders.
std::optional<ParsedUnit> parseShared(const Job &Work,
                                      const LibraryHints &Hints,
                                      const Workspace &Project,
                                      Preamble *Shared,
                                      std::vector<std::string> &UnfitHeaders);

/// Parses every function body, as a compiler would, and returns the errors.
std::string compile(const Job &Work, const Workspace &Project);

} // namespace lifecycle
