#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <vector>

namespace lifecycle {

/// A pool of tasks that may add more tasks. The newest task runs first.
class Agenda {
public:
  void add(std::function<void()> Task);
  /// Returns when no task is queued or running.
  void run(unsigned Threads);

private:
  void work();

  std::mutex Guard;
  std::condition_variable Changed;
  std::vector<std::function<void()>> Ready;
  unsigned Running = 0;
};

} // namespace lifecycle
