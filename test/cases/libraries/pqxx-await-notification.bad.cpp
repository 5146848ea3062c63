// case: the listener waits for a notification with no time limit, and stop() only sets a flag
// pkg: libpqxx
// std: c++17
#include <atomic>
#include <pqxx/pqxx>
#include <thread>

class Changes {
public:
  explicit Changes(const std::string &url) : db_(url) {}
  void start() {
    listener_ = std::thread([this] {
      while (!done_)
        seen_ += db_.await_notification();
    });
  }
  void stop() {
    done_ = true;
    listener_.join(); // expect: shutdown-hang listener_
  }

private:
  pqxx::connection db_;
  long seen_ = 0;
  std::atomic<bool> done_{false};
  std::thread listener_;
};
