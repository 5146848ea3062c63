// case: the signal_set is created only after the blocking run(), so it is not in place while the service runs

#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <csignal>
#include <cstdio>

namespace net = boost::asio;

class TideRecorder {
public:
  explicit TideRecorder(net::io_context &io) : io_(io), next_(io) {}

  void run() {
    schedule();
    io_.run();
  }
  void stop() {
    next_.cancel();
    io_.stop();
    std::printf("flushed %ld levels\n", levels_);
  }

private:
  void schedule() {
    next_.expires_after(std::chrono::milliseconds(50));
    next_.async_wait([this](const boost::system::error_code &failed) {
      if (failed)
        return;
      ++levels_;
      schedule();
    });
  }
  net::io_context &io_;
  net::steady_timer next_;
  long levels_ = 0;
};

int main() { // expect: missing-shutdown-hook 'main'
  net::io_context io;
  TideRecorder recorder(io);
  recorder.run();

  net::signal_set signals(io, SIGINT, SIGTERM);
  signals.async_wait([&](const boost::system::error_code &failed, int) {
    if (!failed)
      recorder.stop();
  });
  return 0;
}
