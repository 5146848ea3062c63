// case: the shared state is flagged and notified

#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>

struct Mailbox { std::mutex m; std::condition_variable cv; bool quit = false; int due = 0; };
static void serve(std::shared_ptr<Mailbox> box) {
  std::unique_lock l(box->m);
  while (!box->quit) {
    box->due = 0;
    box->cv.wait(l);
  }
}
class Renewer {
public:
  Renewer() : agent_(serve, box_) {}
  ~Renewer() {
    { std::lock_guard l(box_->m); box_->quit = true; }
    box_->cv.notify_one();
    agent_.join();
  }
private:
  std::shared_ptr<Mailbox> box_ = std::make_shared<Mailbox>();
  std::thread agent_;
};
