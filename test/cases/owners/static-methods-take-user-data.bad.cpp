// case: a C interface calls the class through static methods, which are given the object as a void pointer
#include <atomic>
#include <thread>

class Source {
public:
  ~Source() { stop(this); }
  static void start(void *context) {
    auto *self = static_cast<Source *>(context);
    self->running_ = true;
    self->worker_ = std::thread([self] {
      while (self->running_)
        ++self->samples_;
    });
  }
  static void stop(void *context) {
    auto *self = static_cast<Source *>(context);
    self->running_ = false; // expect: missing-wait 'worker_'
  }

private:
  std::atomic<bool> running_{false};
  std::atomic<long> samples_{0};
  std::thread worker_;
};
