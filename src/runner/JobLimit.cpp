#include "runner/JobLimit.h"
#include "support/Failure.h"
#include "support/Threads.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include <algorithm>
#include <sys/resource.h>

namespace lifecycle {

using llvm::StringRef;

constexpr uint64_t Unlimited = ~uint64_t{0};
/// The memory needed to parse a large file that uses Asio or Qt.
constexpr uint64_t MemoryPerJob = 500U << 20U;
/// LLVM's libraries, and the stack of the thread that runs the others.
constexpr uint64_t AddressesAtStart = (400U << 20U) + StackSize;

/// The number that follows \p Label in one of the kernel's files.
static uint64_t readLimit(StringRef Path, StringRef Label = "",
                          uint64_t Unit = 1) {
  const auto File = llvm::MemoryBuffer::getFileAsStream(Path);
  StringRef Text = File ? (*File)->getBuffer() : "";
  Text = Text.substr(Text.find(Label)).substr(Label.size()).ltrim();
  uint64_t Number = 0;
  return Text.consumeInteger(10, Number) ? Unlimited : Number * Unit;
}

static uint64_t addressLimit() {
  rlimit Addresses{Unlimited, Unlimited};
  getrlimit(RLIMIT_AS, &Addresses);
  return Addresses.rlim_cur;
}

llvm::Error requireAddressSpace() {
  constexpr uint64_t Least = AddressesAtStart + StackSize;
  if (addressLimit() >= Least)
    return llvm::Error::success();
  return failure("'ulimit -v' allows " + llvm::Twine(addressLimit() >> 20U) +
                 " MiB of address space, and a run needs at least " +
                 llvm::Twine(Least >> 20U));
}

unsigned affordableJobs(unsigned Wanted) {
  const uint64_t Memory =
      std::min({readLimit("/proc/meminfo", "MemAvailable:", 1024),
                readLimit("/sys/fs/cgroup/memory.max"),
                readLimit("/sys/fs/cgroup/memory/memory.limit_in_bytes")});
  const uint64_t Spare =
      std::max(addressLimit(), AddressesAtStart) - AddressesAtStart;
  return std::clamp<uint64_t>(
      std::min(Memory / MemoryPerJob, Spare / (MemoryPerJob + StackSize)), 1,
      Wanted);
}

} // namespace lifecycle
