// case: the thread waits once, for a post that the object's user makes
// verdict: undecided
#include <semaphore.h>
#include <thread>

class Starter {
public:
  Starter() {
    sem_init(&go_, 0, 0);
    worker_ = std::thread([this] {
      sem_wait(&go_);
      ++runs_;
    });
  }
  ~Starter() { worker_.join(); }
  void fire() { sem_post(&go_); }

private:
  sem_t go_;
  int runs_ = 0;
  std::thread worker_;
};
