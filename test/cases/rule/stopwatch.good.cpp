// case: a stopwatch has start and stop but runs nothing
// std: c++20

#include <chrono>

class Timer {
public:
  void start() { began_ = std::chrono::steady_clock::now(); }
  void stop() { total_ += std::chrono::steady_clock::now() - began_; }
  auto elapsed() const { return total_; }

private:
  std::chrono::steady_clock::time_point began_;
  std::chrono::steady_clock::duration total_{};
};

class Uptime {
public:
  void start() { timer_.start(); }
  void shutdown() { reported_ = true; }

private:
  Timer timer_;
  bool reported_ = false;
};
