// case: the mixer waits on a semaphore that shutdown never posts

#include <atomic>
#include <semaphore.h>
#include <thread>

class Mixer {
public:
  Mixer() {
    sem_init(&ready_, 0, 0);
    mixer_ = std::thread([this] { while (!quit_) { sem_wait(&ready_); ++mixed_; } });
  }
  void feed() { sem_post(&ready_); }
  ~Mixer() {
    quit_ = true;
    mixer_.join(); // expect: shutdown-hang mixer_
    sem_destroy(&ready_);
  }
private:
  sem_t ready_;
  long mixed_ = 0;
  std::atomic<bool> quit_{false};
  std::thread mixer_;
};
