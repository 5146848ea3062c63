// A disk cache of parsed units and verdicts, keyed by their inputs.
#pragma once

#include "runner/cache/AbsentPaths.h"
#include "runner/cache/DiskCache.h"
#include "runner/parse/Parser.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"
#include <mutex>
#include <optional>

namespace lifecycle {

/// Safe to use from many threads.
class Cache {
public:
  Cache(std::string Directory, uint64_t MostBytes, const Workspace &Project)
      : Entries(std::move(Directory), MostBytes), Project(Project),
        Absent(Project) {}

  /// The result lists neither its absent paths nor its installed headers.
  std::optional<ParsedUnit> load(const Job &Work, const LibraryHints &Hints);
  llvm::Error store(const Job &Work, const LibraryHints &Hints,
                    const ParsedUnit &Parsed) const;

  /// Returns the checks' results for these options and this whole-program hash.
  std::optional<std::string> loadVerdict(const std::string &Options,
                                         uint64_t Program) const;
  llvm::Error storeVerdict(const std::string &Options, uint64_t Program,
                           StringRef Verdict) const;

  /// Returns the per-root verdicts of the last program that was analysed with
  /// these options, or an empty string if there are none.
  std::string loadCachedResults(const std::string &Options) const;
  llvm::Error storeCachedResults(const std::string &Options,
                                 StringRef CachedResults) const;

  /// Returns nullopt if \p Entry is corrupt, or any of its inputs has changed.
  std::optional<ParsedUnit> decode(StringRef Entry);

private:
  struct FileState {
    std::once_flag IsKnown;
    std::string Path;
    bool Exists = false;
    bool IsInstalled = false;
    uint64_t Hash = 0;
  };

  DiskCache::Slot slotOf(const Job &Work, const LibraryHints &Hints) const;
  void examine(StringRef PortablePath, FileState &State) const;
  bool readInputs(ByteReader &In, FileHashes &Inputs);

  mutable DiskCache Entries;
  const Workspace &Project;
  AbsentPaths Absent;
  std::mutex StatesGuard;
  llvm::StringMap<FileState> States;
};

} // namespace lifecycle
