#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include <string>
#include <vector>

// Here and in the rest of the support library, a failure of the set-up throws
// std::runtime_error, which GoogleTest reports against the running test.
namespace lifecycle::test {

std::string readFile(const llvm::Twine &Path);

/// Writes \p Text byte for byte, creating the directories above \p Path.
void writeFile(const llvm::Twine &Path, llvm::StringRef Text);

/// The paths of the entries of \p Directory, sorted.
std::vector<std::string> listDirectory(const llvm::Twine &Directory);

/// A new directory that is removed, with its contents, with this object.
class TemporaryDirectory {
public:
  TemporaryDirectory();
  TemporaryDirectory(const TemporaryDirectory &) = delete;
  TemporaryDirectory &operator=(const TemporaryDirectory &) = delete;
  ~TemporaryDirectory();

  std::string path(const llvm::Twine &Relative) const;

private:
  std::string Root;
};

} // namespace lifecycle::test
