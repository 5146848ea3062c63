// case: a failed start joins the workers before the failed one, so none is left when the flag stays false
#include <pthread.h>
#include <unistd.h>
#include <vector>

class Crew {
public:
  explicit Crew(unsigned size) { workers_.resize(size); }
  bool start() {
    for (unsigned i = 0; i < workers_.size(); ++i) {
      if (pthread_create(&workers_[i], nullptr, run, this) != 0) {
        if (i > 0)
          stopFirst(i);
        return false;
      }
    }
    running_ = true;
    return true;
  }
  bool stop() {
    if (!running_)
      return false;
    stopFirst(workers_.size());
    running_ = false;
    return true;
  }

private:
  void stopFirst(unsigned count) {
    for (unsigned i = 0; i < count; ++i) {
      if (pthread_cancel(workers_[i]) != 0)
        continue;
      pthread_join(workers_[i], nullptr);
    }
  }
  static void *run(void *self) {
    for (;; sleep(1))
      ++static_cast<Crew *>(self)->rounds_;
  }

  std::vector<pthread_t> workers_;
  bool running_ = false;
  int rounds_ = 0;
};
