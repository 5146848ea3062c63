// case: the facade writes the flag without the waiter's mutex

#include <atomic>
#include <condition_variable>
#include <cstdio>
#include <memory>
#include <mutex>
#include <thread>

class Spool {
public:
  Spool();
  ~Spool();
private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};
struct Spool::Impl {
  std::mutex m;
  std::condition_variable cv;
  std::atomic<bool> last{false};
  std::thread flusher;
  void idle() {
    std::unique_lock l(m);
    while (!last) cv.wait(l);
    std::puts("flushed");
  }
};
Spool::Spool() : impl_(new Impl) { impl_->flusher = std::thread(&Impl::idle, impl_.get()); }
Spool::~Spool() {
  impl_->last.store(true);
  impl_->cv.notify_all();
  impl_->flusher.join(); // expect: shutdown-hang impl_
}
