// case: the derived destructor quiesces first
#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <string>
#include <thread>

template <class T> class BlockingQueue {
public:
  void push(T item) {
    std::lock_guard<std::mutex> hold(lock_);
    items_.push_back(std::move(item));
    ready_.notify_one();
  }

  bool pop(T &out) {
    std::unique_lock<std::mutex> hold(lock_);
    while (items_.empty() && !sealed_) ready_.wait(hold);
    if (items_.empty()) return false;
    out = std::move(items_.front());
    items_.pop_front();
    return true;
  }

  void seal() {
    std::lock_guard<std::mutex> hold(lock_);
    sealed_ = true;
    ready_.notify_all();
  }

private:
  std::mutex lock_;
  std::condition_variable ready_;
  std::deque<T> items_;
  bool sealed_ = false;
};

class Actor {
public:
  virtual ~Actor() { quiesce(); }
  void spawn() {
    loop_ = std::thread([this] {
      std::string message;
      while (inbox_.pop(message)) receive(message);
    });
  }
  void tell(std::string message) { inbox_.push(std::move(message)); }

protected:
  virtual void receive(const std::string &message) = 0;
  void quiesce() {
    inbox_.seal();
    if (loop_.joinable()) loop_.join();
  }

private:
  BlockingQueue<std::string> inbox_;
  std::thread loop_;
};

class MailActor final : public Actor {
public:
  MailActor() { spawn(); }
  ~MailActor() override { quiesce(); }

private:
  void receive(const std::string &message) override { ++routes_[message]; }
  std::map<std::string, int> routes_;
};
