// case: one constructor starts the thread, and the other leaves its pointer null
#include <atomic>
#include <memory>
#include <thread>

class Sampler {
public:
  Sampler() {}
  explicit Sampler(int) { job_.reset(new std::thread([this] { while (!quit_) ++samples_; })); }
  ~Sampler() {
    quit_ = true;
    if (job_->joinable())
      job_->join(); // expect: invalid-transition never started
  }

private:
  std::atomic<bool> quit_{false};
  int samples_ = 0;
  std::unique_ptr<std::thread> job_;
};
