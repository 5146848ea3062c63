// unpack-cache SEEDS ENTRY... makes the cache fuzzer's seeds from real entries.

#include "support/Bytes.h"
#include "support/WholeFile.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace lifecycle;
namespace path = llvm::sys::path;

static llvm::StringRef factsOf(ByteReader In) { return In.text(); }

static llvm::StringRef resultsOf(ByteReader In) {
  In.number();
  return In.Rest;
}

/// A real entry names system headers, which the fuzzer does not read.
static std::string entryWithoutPaths() {
  ByteWriter Out;
  Out.text("facts");
  // One input, which exists and has the hash 0.
  Out.number(1);
  Out.text(".");
  Out.number(0);
  // One name, and one directory that lacks it.
  Out.number(1);
  Out.text("absent.h");
  Out.number(1);
  Out.text(".");
  Out.number(1);
  Out.number(0);
  // One missing header, and one file's count of functions.
  Out.number(1);
  Out.text("absent.h");
  Out.number(1);
  Out.text("main.cpp");
  Out.number(2);
  Out.number(1);
  Out.text("a tolerated error");
  Out.text("an error");
  return Out.Bytes;
}

int main(int Count, char **Arguments) {
  const llvm::ExitOnError Check("unpack-cache: ");
  if (Count < 3)
    Check(llvm::createStringError(std::errc::invalid_argument,
                                  "expected SEEDS ENTRY..."));
  const std::string Seeds = std::string(Arguments[1]) + "/";
  Check(writeWhole(Seeds + "entry", entryWithoutPaths()));
  for (int I = 2; I < Count; ++I) {
    const llvm::StringRef Path = Arguments[I];
    const auto Entry =
        Check(llvm::errorOrToExpected(llvm::MemoryBuffer::getFile(Path)));
    const ByteReader In{Entry->getBuffer()};
    // Nothing says what an entry holds, so it is taken as each of the kinds.
    const std::string Name = Seeds + path::filename(Path).str();
    Check(writeWhole(Name + ".facts", factsOf(In)));
    Check(writeWhole(Name + ".results", resultsOf(In)));
    Check(writeWhole(Name + ".precedents", In.Rest));
  }
}
