// case: the thread walks the list of shared sessions that stop() clears before the join
#include <atomic>
#include <memory>
#include <thread>
#include <vector>

struct Session {
  int ticks = 0;
};

class Ticker {
public:
  void start() {
    sessions_.push_back(std::make_shared<Session>());
    worker_ = std::thread([this] {
      while (!done_)
        for (const auto &session : sessions_) // note: uses 'sessions_'
          ++session->ticks;
    });
  }
  void stop() {
    sessions_.clear(); // expect: shutdown-order 'sessions_'
    done_ = true;
    worker_.join();
  }

private:
  std::vector<std::shared_ptr<Session>> sessions_;
  std::atomic<bool> done_{false};
  std::thread worker_;
};
