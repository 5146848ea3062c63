// case: the thread's id can be asked for, but the class's only user never does
#include <atomic>
#include <pthread.h>

class Sampler {
public:
  void start() { pthread_create(&id_, nullptr, run, this); }
  ~Sampler() { quit_ = true; } // expect: missing-wait 'id_'
  pthread_t id() { return id_; }

private:
  static void *run(void *self) {
    auto &sampler = *static_cast<Sampler *>(self);
    while (!sampler.quit_)
      ++sampler.samples_;
    return nullptr;
  }

  pthread_t id_{};
  std::atomic<bool> quit_{false};
  int samples_ = 0;
};

void monitor(Sampler &sampler) { sampler.start(); }
