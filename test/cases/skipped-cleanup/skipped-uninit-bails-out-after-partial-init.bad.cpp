// case: after a half-done init() the worker count is short, so uninit() returns before it ends the workers that did start

#include <atomic>
#include <memory>
#include <pthread.h>
#include <unistd.h>
#include <vector>

class SliceWorker {
public:
  bool start() { return pthread_create(&handle_, nullptr, &SliceWorker::entry, this) == 0; }
  void kill() {
    ending_ = true;
    pthread_join(handle_, nullptr);
  }

private:
  static void *entry(void *self) {
    while (!static_cast<SliceWorker *>(self)->ending_)
      usleep(1000);
    return nullptr;
  }
  std::atomic<bool> ending_{false};
  pthread_t handle_{};
};

class EncoderPool {
public:
  explicit EncoderPool(size_t wanted) : wanted_(wanted) { workers_.reserve(wanted); }
  ~EncoderPool() { uninit(); }

  int init(size_t threadQuota) {
    while (workers_.size() < wanted_) {
      auto worker = std::make_unique<SliceWorker>();
      if (workers_.size() == threadQuota || !worker->start())
        return -1;
      workers_.push_back(std::move(worker));
    }
    return 0;
  }
  int uninit() {
    int status = checkAllIdle();
    if (status != 0)
      return status; // expect: skipped-cleanup workers_
    for (auto &worker : workers_)
      worker->kill();
    workers_.clear();
    return status;
  }

private:
  int checkAllIdle() const { return workers_.size() == wanted_ ? 0 : -1; }

  size_t wanted_;
  std::vector<std::unique_ptr<SliceWorker>> workers_;
};

int main() {
  {
    EncoderPool pool(4);
    pool.init(2);
  }
  usleep(100000);
}
