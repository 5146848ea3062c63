// Parsed units on disk, by what they were made from.
#pragma once

#include "runner/Parser.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"
#include <mutex>
#include <optional>

namespace lifecycle {

inline constexpr llvm::StringLiteral DefaultCacheName = ".lifecycle-tidy-cache";

/// Each job has a directory, and each state of its inputs a file there, which
/// is written whole or not at all. So runs can share a cache, and caches merge
/// by copying. Safe to use from many threads.
class Cache {
public:
  Cache(std::string Directory, const Workspace &Project)
      : Directory(std::move(Directory)), Project(Project) {}

  std::optional<ParsedUnit> load(const Job &Work, const LibraryHints &Hints);
  llvm::Error store(const Job &Work, const LibraryHints &Hints,
                    const ParsedUnit &Parsed) const;

  /// What the checks found, by the options and a hash of the whole program.
  std::optional<std::string> loadVerdict(const std::string &Options,
                                         uint64_t Program) const;
  llvm::Error storeVerdict(const std::string &Options, uint64_t Program,
                           StringRef Verdict) const;

  /// Nothing if \p Entry is damaged, or any of its inputs has changed.
  std::optional<ParsedUnit> decode(StringRef Entry);

private:
  struct FileState {
    std::string Path;
    bool Exists = false;
    uint64_t Hash = 0;
  };

  std::string directoryOf(const Job &Work, const LibraryHints &Hints) const;
  std::string verdictsUnder(const std::string &Options) const;
  llvm::Error add(const std::string &Home, StringRef Entry) const;
  const FileState &stateOf(StringRef PortablePath);

  std::string Directory;
  const Workspace &Project;
  std::mutex StatesGuard;
  llvm::StringMap<FileState> States;
};

} // namespace lifecycle
