// case: planReads() waits for every task on every way out, before its locals are destroyed

#include <asio/post.hpp>
#include <asio/thread_pool.hpp>
#include <chrono>
#include <cstdio>
#include <future>
#include <memory>
#include <numeric>
#include <stdexcept>
#include <thread>
#include <vector>

static long measureSegment(size_t segment) {
  if (segment == 0)
    throw std::runtime_error("segment 0 is unreadable");
  std::this_thread::sleep_for(std::chrono::milliseconds(50));
  return 4096;
}

struct AwaitAll {
  std::vector<std::future<void>> &futures;
  ~AwaitAll() {
    for (auto &future : futures)
      if (future.valid())
        future.wait();
  }
};

class ReadPlanner {
public:
  ~ReadPlanner() { pool_.join(); }

  long planReads(size_t segments) {
    std::vector<long> sizes(segments);
    std::vector<std::future<void>> pending;
    AwaitAll awaitAll{pending};
    for (size_t i = 0; i < segments; ++i) {
      auto task = std::make_shared<std::packaged_task<void()>>([&sizes, i] { sizes[i] = measureSegment(i); });
      pending.push_back(task->get_future());
      asio::post(pool_, [task] { (*task)(); });
    }
    for (auto &future : pending)
      future.get();
    return std::accumulate(sizes.begin(), sizes.end(), 0L);
  }

private:
  asio::thread_pool pool_{2};
};

int main() {
  ReadPlanner planner;
  try {
    planner.planReads(3);
  } catch (const std::exception &error) {
    std::puts(error.what());
  }
}
