#include "catalog/Catalog.h"
#include "catalog/Reader.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace lifecycle;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  // Like a file's buffer, the copy ends in a null.
  const auto Yaml = llvm::MemoryBuffer::getMemBufferCopy({Data, Size}, "input");
  llvm::Expected<Library> Read = readLibrary(*Yaml);
  if (!Read) {
    llvm::consumeError(Read.takeError());
    return 0;
  }
  // Reading the built-in libraries for each input would take most of the time.
  constexpr size_t MostLibraries = 200;
  static std::unique_ptr<Catalog> Known;
  if (!Known || Known->libraries().size() > MostLibraries)
    Known = std::make_unique<Catalog>();
  Known->add(std::move(*Read));
  return 0;
}
