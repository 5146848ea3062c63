#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <vector>

namespace lifecycle {

/// Tasks that may add more as they run. The newest is taken first.
class Agenda {
public:
  void add(std::function<void()> Task);
  /// Returns when none is left or running.
  void run(unsigned Threads);

private:
  void work();

  std::mutex Guard;
  std::condition_variable Changed;
  std::vector<std::function<void()>> Ready;
  unsigned Running = 0;
};

} // namespace lifecycle
