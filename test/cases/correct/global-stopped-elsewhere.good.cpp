// case: each global is stopped out of sight, by another name, or starts nothing
#include <atomic>
#include <chrono>
#include <thread>

class Pump {
public:
  void start() {
    running_ = true;
    thread_ = std::thread([this] {
      while (running_)
        ++rounds_;
    });
  }
  void stop() { stopPumping(); }
  void stopPumping() {
    running_ = false;
    thread_.join();
  }

private:
  std::atomic<bool> running_{false};
  std::atomic<long> rounds_{0};
  std::thread thread_;
};

class Stopwatch {
public:
  void start() { began_ = std::chrono::steady_clock::now(); }
  void stop() { took_ = std::chrono::steady_clock::now() - began_; }

private:
  std::chrono::steady_clock::time_point began_;
  std::chrono::steady_clock::duration took_{};
};

Pump first, second, third, fourth;
Stopwatch uptime;
Pump *pumpNamed(const char *name) { return *name ? &second : nullptr; }
void finishFirst() { first.stop(); }
void finishSecond() { pumpNamed("second")->stopPumping(); }
void finishInAnotherFile();

struct ThroughHelper {
  void start() { first.start(); }
  void stop() { finishFirst(); }
};

struct ThroughLookUp {
  void start() { second.start(); }
  void stop() { finishSecond(); }
};

struct ThroughUnseenCode {
  void start() { third.start(); }
  void stop() { finishInAnotherFile(); }
};

struct WithinStart {
  void start() {
    uptime.start();
    fourth.start();
    while (!done_)
      std::this_thread::yield();
    fourth.stop();
  }
  void stop() { done_ = true; }
  std::atomic<bool> done_{false};
};
