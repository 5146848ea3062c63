// case: a join that stop() and the destructor both make gets its test
#include <atomic>
#include <thread>

class Poller {
public:
  Poller() : worker_([this] { while (running_) ++polls_; }) {}
  ~Poller() { stop(); }
  void stop() {
    running_ = false;
    worker_.join(); // expect: invalid-transition worker_ //-
//+    if (worker_.joinable())
//+      worker_.join();
  }

private:
  std::atomic<bool> running_{true};
  std::atomic<long> polls_{0};
  std::thread worker_;
};
