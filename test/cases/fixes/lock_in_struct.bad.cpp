// case: the sleeper's mutex is a field of a member
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

struct Requests {
  std::mutex mutex;
  std::condition_variable arrived;
};

class Sampler {
public:
  Sampler() : worker_([this] { run(); }) {}
  ~Sampler() {
//+    {
//+      std::lock_guard<std::mutex> lock(requests_.mutex);
//+      stopping_ = true;
//+    }
    stopping_ = true; //-
    requests_.arrived.notify_all();
    worker_.join(); // expect: shutdown-hang 'worker_'
  }

private:
  void run() {
    std::unique_lock<std::mutex> lock(requests_.mutex);
    while (!stopping_)
      requests_.arrived.wait(lock);
  }

  Requests requests_;
  std::atomic<bool> stopping_{false};
  std::thread worker_;
};
