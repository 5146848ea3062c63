// case: every pthread is joined

#include <atomic>
#include <pthread.h>

class Hashers {
public:
  Hashers() { for (int i = 0; i < 4; ++i) pthread_create(&ids_[i], nullptr, spin, this); }
  ~Hashers() {
    quit_ = true;
    for (int i = 0; i < 4; ++i) pthread_join(ids_[i], nullptr);
  }
private:
  static void *spin(void *p) {
    auto &self = *static_cast<Hashers *>(p);
    while (!self.quit_) ++self.rounds_;
    return nullptr;
  }
  std::atomic<bool> quit_{false};
  std::atomic<long> rounds_{0};
  pthread_t ids_[4];
};
