// case: the flag is set in a template, and under a mutex that the sleeper never takes
#include <condition_variable>
#include <mutex>
#include <thread>

template <typename Sample> class Buffer {
public:
  void start() { worker_ = std::thread(&Buffer::run, this); }
  void stop() {
    std::lock_guard<std::mutex> serial(control_);
//+    {
//+      std::lock_guard<std::mutex> lock(mutex_);
//+      stopping_ = true;
//+    }
    stopping_ = true; //-
    filled_.notify_all();
    worker_.join(); // expect: shutdown-hang 'worker_'
  }

private:
  void run() {
    std::unique_lock<std::mutex> lock(mutex_);
    while (!stopping_)
      filled_.wait(lock);
  }

protected:
  std::mutex control_;

private:
  std::mutex mutex_;
  std::condition_variable filled_;
  bool stopping_ = false;
  std::thread worker_;
};

void record() {
  Buffer<float> buffer;
  buffer.start();
  buffer.stop();
}
