// The paths at which a source's includes were not found, as the cache stores
// and checks them.
#pragma once

#include "runner/Workspace.h"
#include "support/Bytes.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringMap.h"
#include <mutex>

namespace lifecycle {

/// Each header is looked for in many directories, so the paths are stored as a
/// list of file names and, for each directory, the indices of those it lacks.
/// Safe to use from many threads.
class AbsentPaths {
public:
  explicit AbsentPaths(const Workspace &Project) : Project(Project) {}

  void write(llvm::ArrayRef<std::string> Paths, ByteWriter &Out) const;
  /// Reads what write() wrote. Returns whether none of the paths exists now.
  bool areStillAbsent(ByteReader &In);

private:
  bool exists(const llvm::Twine &PortablePath) const;

  const Workspace &Project;
  std::mutex Guard;
  /// Numbers the file names of all the lists that have been read.
  llvm::StringMap<unsigned> Numbers;
  /// For each directory, the numbers of the names that it is known to lack.
  llvm::StringMap<llvm::BitVector> Lacking;
};

} // namespace lifecycle
