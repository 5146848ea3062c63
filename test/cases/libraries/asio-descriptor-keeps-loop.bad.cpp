// case: a read on a descriptor is always pending, so run() never returns after the guard is reset
#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/posix/stream_descriptor.hpp>
#include <thread>

class Tap {
public:
  void start(int fd) {
    input_.assign(fd);
    read();
    runner_ = std::thread([this] { io_.run(); });
  }
  void stop() {
    guard_.reset();
    runner_.join(); // expect: shutdown-hang 'runner_'
  }

private:
  void read() {
    input_.async_read_some(asio::buffer(buffer_), [this](const asio::error_code &error, std::size_t) {
      if (!error)
        read();
    });
  }
  asio::io_context io_;
  asio::executor_work_guard<asio::io_context::executor_type> guard_{io_.get_executor()};
  asio::posix::stream_descriptor input_{io_};
  char buffer_[256];
  std::thread runner_;
};
