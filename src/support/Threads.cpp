#include "support/Threads.h"
#include "llvm/Support/thread.h"
#include <atomic>
#include <vector>

namespace lifecycle {

void forEachInParallel(
    size_t Count, unsigned Threads,
    llvm::function_ref<void(size_t Index, unsigned Thread)> Work) {
  // The type is llvm::Optional in some LLVM versions, hence the decltype.
  const decltype(llvm::thread::DefaultStackSize) Stack(StackSize);
  std::atomic<size_t> Next = 0;
  std::vector<llvm::thread> Workers;
  for (unsigned Thread = 0; Thread < std::min<size_t>(Threads, Count); ++Thread)
    Workers.emplace_back(Stack, [&, Thread] {
      for (size_t Index = Next++; Index < Count; Index = Next++)
        Work(Index, Thread);
    });
  for (llvm::thread &Worker : Workers)
    Worker.join();
}

} // namespace lifecycle
