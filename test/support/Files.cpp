#include "support/Files.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"
#include <system_error>

namespace lifecycle::test {

namespace fs = llvm::sys::fs;

static void check(std::error_code Error, const llvm::Twine &What) {
  if (Error)
    throw std::system_error(Error, What.str());
}

std::string readFile(const llvm::Twine &Path) {
  auto Buffer = llvm::MemoryBuffer::getFile(Path);
  check(Buffer.getError(), Path);
  return (*Buffer)->getBuffer().str();
}

void writeFile(const llvm::Twine &Path, llvm::StringRef Text) {
  std::string Name = Path.str();
  check(fs::create_directories(llvm::sys::path::parent_path(Name)), Name);
  std::error_code Error;
  llvm::raw_fd_ostream Out(Name, Error);
  check(Error, Name);
  Out << Text;
}

std::vector<std::string> listDirectory(const llvm::Twine &Directory) {
  std::vector<std::string> Paths;
  std::error_code Error;
  for (fs::directory_iterator It(Directory, Error), End; !Error && It != End;
       It.increment(Error))
    Paths.push_back(It->path());
  check(Error, Directory);
  llvm::sort(Paths);
  return Paths;
}

TemporaryDirectory::TemporaryDirectory() {
  llvm::SmallString<128> Created;
  check(fs::createUniqueDirectory("lifecycle-test", Created),
        "temporary directory");
  // Tools may print resolved paths, and tests compare them with this one.
  llvm::SmallString<128> Resolved;
  check(fs::real_path(Created, Resolved), Created);
  Root = Resolved.str();
}

TemporaryDirectory::~TemporaryDirectory() {
  [[maybe_unused]] std::error_code Ignored = fs::remove_directories(Root);
}

std::string TemporaryDirectory::path(const llvm::Twine &Relative) const {
  return (Root + "/" + Relative).str();
}

} // namespace lifecycle::test
