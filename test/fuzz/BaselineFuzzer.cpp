#include "report/Baseline.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  llvm::consumeError(
      lifecycle::readBaseline({{Data, Size}, "input"}).takeError());
  return 0;
}
