// case: the wait for SIGINT keeps the loop running; a built-in installs no handler
#include <asio.hpp>

int main(int argc, char **) { // expect: missing-shutdown-hook SIGINT
  asio::io_context io;
  asio::ip::tcp::socket link(io);
  link.async_connect({}, [](std::error_code) {});
  if (__builtin_expect(argc > 1, 0))
    return 2;
  asio::signal_set signals(io, SIGINT);
  signals.async_wait([&](std::error_code, int) { io.stop(); });
  io.run();
}
