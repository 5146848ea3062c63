// case: the sender leaves its loop only on a Quit message, which stop() never queues

#include <condition_variable>
#include <cstdio>
#include <deque>
#include <mutex>
#include <string>
#include <thread>
#include <utility>

struct Envelope {
  enum class Kind { Mail, Flush, Quit } kind;
  std::string recipient;
};

class Mailbox {
public:
  void push(Envelope envelope) {
    std::lock_guard lock(mutex_);
    items_.push_back(std::move(envelope));
    ready_.notify_one();
  }
  Envelope pop() {
    std::unique_lock lock(mutex_);
    ready_.wait(lock, [this] { return !items_.empty(); });
    Envelope next = std::move(items_.front());
    items_.pop_front();
    return next;
  }

private:
  std::mutex mutex_;
  std::condition_variable ready_;
  std::deque<Envelope> items_;
};

class ReceiptMailer {
public:
  void start() { sender_ = std::thread(&ReceiptMailer::deliver, this); }
  void send(std::string recipient) { outbox_.push({Envelope::Kind::Mail, std::move(recipient)}); }
  void stop() {
    outbox_.push({Envelope::Kind::Flush, {}});
    sender_.join(); // expect: shutdown-hang 'sender_'
  }

private:
  void deliver() {
    for (;;) {
      const Envelope next = outbox_.pop();
      if (next.kind == Envelope::Kind::Quit)
        return;
      if (next.kind == Envelope::Kind::Flush)
        std::fflush(stdout);
      else
        std::printf("receipt for %s\n", next.recipient.c_str());
    }
  }

  Mailbox outbox_;
  std::thread sender_;
};
