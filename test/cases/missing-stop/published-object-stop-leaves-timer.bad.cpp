// case: whoever is given the object could mute it, but stop() still leaves its timer running
#include <asio.hpp>

class Sweeper;
class Pinger;
Sweeper *currentSweeper;
Pinger *currentPinger;

class Sweeper {
public:
  explicit Sweeper(asio::io_context &loop) : timer_(loop) { currentSweeper = this; }
  void start() { arm(); }
  void stop() { swept_ = 0; }
  void mute() { muted_ = true; }

private:
  void arm() {
    timer_.expires_after(std::chrono::seconds(1));
    timer_.async_wait([this](asio::error_code failed) { // expect: missing-stop still runs after 'stop'
      if (failed || muted_)
        return;
      ++swept_;
      arm();
    });
  }

  asio::steady_timer timer_;
  bool muted_ = false;
  int swept_ = 0;
};

class Pinger {
public:
  explicit Pinger(asio::io_context &loop) : timer_(loop) { currentPinger = this; }
  void start() { arm(); }
  void stop() { pings_ = 0; }
  void mute() { timer_.cancel(); }

private:
  void arm() {
    timer_.expires_after(std::chrono::seconds(1));
    timer_.async_wait([this](asio::error_code failed) { // expect: missing-stop still runs after 'stop'
      if (failed)
        return;
      ++pings_;
      arm();
    });
  }

  asio::steady_timer timer_;
  int pings_ = 0;
};
