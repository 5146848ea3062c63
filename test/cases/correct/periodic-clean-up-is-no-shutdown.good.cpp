// case: a clean-up that arms its own timer again does not undo start(), so the other timer may go on
#include <asio/io_context.hpp>
#include <asio/steady_timer.hpp>

class Sessions {
public:
  explicit Sessions(asio::io_context &io) : expiry_(io), report_(io) {}
  ~Sessions() {
    expiry_.cancel();
    report_.cancel();
  }
  void begin() {
    expiry_.async_wait([this](std::error_code failed) { if (!failed) cleanupIdle(); });
    report_.async_wait([this](std::error_code failed) { if (!failed) report(); });
  }
  void cleanupIdle() {
    open_ = 0;
    expiry_.expires_after(std::chrono::seconds(1));
    expiry_.async_wait([this](std::error_code failed) { if (!failed) cleanupIdle(); });
  }

private:
  void report() {
    ++reports_;
    report_.expires_after(std::chrono::seconds(60));
    report_.async_wait([this](std::error_code failed) { if (!failed) report(); });
  }

  asio::steady_timer expiry_, report_;
  int open_ = 0, reports_ = 0;
};
