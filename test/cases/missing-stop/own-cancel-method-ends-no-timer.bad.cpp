// case: a method of the class that is named like a scheduler's cancel stops nothing
#include <asio.hpp>
#include <set>

class Resolver {
public:
  explicit Resolver(asio::io_context &loop) : timer_(loop) {}
  void start() { arm(); }
  void stop() { cancelLookUp(0); }
  void cancelLookUp(int id) { pending_.erase(id); }

private:
  void arm() {
    timer_.expires_after(std::chrono::seconds(1));
    timer_.async_wait([this](asio::error_code failed) { // expect: missing-stop 'timer_'
      if (!failed)
        arm();
    });
  }

  asio::steady_timer timer_;
  std::set<int> pending_;
};
