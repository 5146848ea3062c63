// unpack-cache SEEDS ENTRY... makes the cache fuzzer's seeds from real entries.

#include "support/Bytes.h"
#include "support/WholeFile.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace lifecycle;
namespace path = llvm::sys::path;

static llvm::StringRef factsOf(ByteReader In) {
  for (size_t Inputs = In.count(); Inputs != 0; --Inputs) {
    In.text();
    In.number();
  }
  for (size_t Absent = In.count(); Absent != 0; --Absent)
    In.text();
  return In.text();
}

static llvm::StringRef resultsOf(ByteReader In) {
  In.number();
  return In.Rest;
}

/// A real entry names system headers, which the fuzzer does not read.
static std::string entryWithoutPaths() {
  ByteWriter Out;
  Out.number(1);
  Out.text("."); // It exists, and its hash is 0.
  Out.number(0);
  Out.number(1);
  Out.text("absent.h");
  Out.text("facts");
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
