// case: the timer holds only a weak pointer, so dropping the last share ends it
#include <asio.hpp>
#include <memory>

class Heartbeat : public std::enable_shared_from_this<Heartbeat> {
public:
  explicit Heartbeat(asio::io_context &loop) : timer_(loop) {}
  void start() { arm(); }
  void stop() { timer_.cancel(); }

private:
  void arm() {
    timer_.expires_after(std::chrono::seconds(1));
    timer_.async_wait([weak = weak_from_this()](asio::error_code failed) {
      if (auto self = weak.lock(); self && !failed)
        self->arm();
    });
  }

  asio::steady_timer timer_;
};

class Link {
public:
  void start(asio::io_context &loop) {
    beat_ = std::make_shared<Heartbeat>(loop);
    beat_->start();
  }
  void stop() { beat_.reset(); }

private:
  std::shared_ptr<Heartbeat> beat_;
};
