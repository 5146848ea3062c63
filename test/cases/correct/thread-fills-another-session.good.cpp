// case: the thread touches only the session that it is about to add
#include <atomic>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

struct Session {
  std::unique_ptr<std::string> buffer;
};

class Dialer {
public:
  void start() {
    worker_ = std::thread([this] {
      while (!done_) {
        auto fresh = std::make_shared<Session>();
        fresh->buffer = std::make_unique<std::string>();
        std::lock_guard<std::mutex> lock(guard_);
        sessions_.push_back(fresh);
      }
    });
  }
  void stop() {
    for (const auto &session : snapshot())
      session->buffer.reset();
    done_ = true;
    worker_.join();
  }

private:
  std::vector<std::shared_ptr<Session>> snapshot() {
    std::lock_guard<std::mutex> lock(guard_);
    return sessions_;
  }
  std::mutex guard_;
  std::vector<std::shared_ptr<Session>> sessions_;
  std::atomic<bool> done_{false};
  std::thread worker_;
};
