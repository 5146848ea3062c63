// case: the accept loop is a coroutine, and SIGTERM stops the context
// std: c++20
#define ASIO_HAS_CO_AWAIT 1
#define ASIO_HAS_STD_COROUTINE 1
#include <utility>

#include <asio.hpp>

asio::awaitable<void> admit() {
  asio::ip::tcp::acceptor door(co_await asio::this_coro::executor, {asio::ip::tcp::v4(), 0});
  for (;;)
    co_await door.async_accept(asio::use_awaitable);
}

int main() {
  asio::io_context io;
  asio::co_spawn(io, admit(), asio::detached);
  asio::signal_set signals(io, SIGINT, SIGTERM);
  signals.async_wait([&](auto, auto) { io.stop(); });
  io.run();
}
