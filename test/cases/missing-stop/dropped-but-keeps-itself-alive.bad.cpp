// case: stop() only drops its share of an object whose timer holds another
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
    timer_.async_wait([self = shared_from_this()](asio::error_code failed) {
      if (!failed)
        self->arm();
    });
  }

  asio::steady_timer timer_;
};

class Link {
public:
  void start(asio::io_context &loop) {
    beat_ = std::make_shared<Heartbeat>(loop);
    beat_->start(); // expect: missing-stop 'beat_' is started but still runs after 'stop'
  }
  void stop() { beat_.reset(); }

private:
  std::shared_ptr<Heartbeat> beat_;
};
