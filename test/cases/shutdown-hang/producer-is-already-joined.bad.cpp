// case: the only wake-up comes before the consumer's flag is cleared, and the producer is gone by then
#include <condition_variable>
#include <mutex>
#include <thread>

class Relay {
public:
  void start() {
    receiving_ = sending_ = true;
    receiver_ = std::thread([this] { while (receiving_) put(); });
    sender_ = std::thread([this] { while (sending_) take(); });
  }
  void stop() {
    receiving_ = false;
    nudge();
    receiver_.join();
    sending_ = false;
    sender_.join(); // expect: shutdown-hang 'sender_'
  }

private:
  void put() {
    std::lock_guard<std::mutex> hold(mutex_);
    ++items_;
    changed_.notify_one();
  }
  void take() {
    std::unique_lock<std::mutex> hold(mutex_);
    const int seen = nudges_;
    changed_.wait(hold, [&] { return seen < nudges_ || items_ > 0; });
    if (items_ > 0)
      --items_;
  }
  void nudge() {
    std::lock_guard<std::mutex> hold(mutex_);
    ++nudges_;
    changed_.notify_all();
  }

  std::thread receiver_, sender_;
  std::mutex mutex_;
  std::condition_variable changed_;
  bool receiving_ = false, sending_ = false;
  int items_ = 0, nudges_ = 0;
};
