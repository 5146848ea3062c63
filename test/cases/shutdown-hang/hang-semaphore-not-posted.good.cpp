// case: shutdown posts the semaphore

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
    sem_post(&ready_);
    mixer_.join();
    sem_destroy(&ready_);
  }
private:
  sem_t ready_;
  long mixed_ = 0;
  std::atomic<bool> quit_{false};
  std::thread mixer_;
};
