// case: a call in a generic lambda, on a type that is not known, is no excuse for a missing handler
#include <algorithm>
#include <asio.hpp>
#include <vector>

struct Route {
  int rank() const { return weight; }
  int weight = 0;
};

void tick(asio::steady_timer &timer) {
  timer.expires_after(std::chrono::seconds(1));
  timer.async_wait([&timer](asio::error_code) { tick(timer); });
}

int main() { // expect: missing-shutdown-hook only SIGINT
  std::vector<Route> routes(3);
  std::sort(routes.begin(), routes.end(),
            [](const auto &a, const auto &b) { return a.rank() < b.rank(); });
  asio::io_context loop;
  asio::steady_timer timer(loop);
  tick(timer);
  asio::signal_set signals(loop, SIGINT);
  signals.async_wait([&](asio::error_code, int) { loop.stop(); });
  loop.run();
}
