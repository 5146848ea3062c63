// case: faults behind the less common calls of one library
#include <asio/any_io_executor.hpp>
#include <asio/execution/outstanding_work.hpp>
#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ip/udp.hpp>
#include <asio/posix/stream_descriptor.hpp>
#include <asio/require.hpp>
#include <asio/signal_set.hpp>
#include <atomic>
#include <thread>

// A read on a descriptor is always pending, so run() never returns after the guard is reset.
namespace descriptor_keeps_loop {
class Tap {
public:
  void start(int fd) {
    input_.assign(fd);
    read();
    runner_ = std::thread([this] { io_.run(); });
  }
  void stop() {
    guard_.reset();
    runner_.join(); // expect: shutdown-hang runner_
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
}

// The reader blocks in read_some, and stop() closes the socket only after the join.
namespace read_some_never_woken {
class Feed {
public:
  void start(const asio::ip::tcp::endpoint &peer) {
    socket_.connect(peer);
    reader_ = std::thread([this] {
      char buffer[512];
      asio::error_code error;
      while (!done_)
        bytes_ += socket_.read_some(asio::buffer(buffer), error);
    });
  }
  void stop() {
    done_ = true;
    reader_.join(); // expect: shutdown-hang reader_
    socket_.close();
  }

private:
  asio::io_context io_;
  asio::ip::tcp::socket socket_{io_};
  std::size_t bytes_ = 0;
  std::atomic<bool> done_{false};
  std::thread reader_;
};
}

// Run_one blocks while the work guard lives, and stop() only sets a flag.
namespace run_one_blocks {
class Dispatcher {
public:
  void start() {
    runner_ = std::thread([this] {
      while (!done_)
        io_.run_one();
    });
  }
  void stop() {
    done_ = true;
    runner_.join(); // expect: shutdown-hang runner_
  }

private:
  asio::io_context io_;
  asio::executor_work_guard<asio::io_context::executor_type> guard_{io_.get_executor()};
  std::atomic<bool> done_{false};
  std::thread runner_;
};
}

// The pending wait for SIGHUP keeps run() busy after the guard is reset.
namespace signal_wait_keeps_loop {
class Reloader {
public:
  void start() {
    arm();
    runner_ = std::thread([this] { io_.run(); });
  }
  void stop() {
    guard_.reset();
    runner_.join(); // expect: shutdown-hang runner_
  }

private:
  void arm() {
    hangups_.async_wait([this](const asio::error_code &error, int) {
      if (error)
        return;
      ++reloads_;
      arm();
    });
  }
  asio::io_context io_;
  asio::executor_work_guard<asio::io_context::executor_type> guard_{io_.get_executor()};
  asio::signal_set hangups_{io_, SIGHUP};
  int reloads_ = 0;
  std::thread runner_;
};
}

// An executor that tracks outstanding work keeps run() busy, and stop() never drops it.
namespace tracked_executor {
class Dispatcher {
public:
  void start() {
    busy_ = asio::require(io_.get_executor(), asio::execution::outstanding_work.tracked);
    runner_ = std::thread([this] { io_.run(); });
  }
  void stop() { runner_.join(); } // expect: shutdown-hang runner_

private:
  asio::io_context io_;
  asio::any_io_executor busy_;
  std::thread runner_;
};
}

// The reader blocks in receive_from, which closing the socket does not end.
namespace udp_close_does_not_wake {
class Collector {
public:
  void start() {
    reader_ = std::thread([this] {
      char buffer[512];
      asio::ip::udp::endpoint sender;
      asio::error_code error;
      while (!done_)
        bytes_ += socket_.receive_from(asio::buffer(buffer), sender, 0, error);
    });
  }
  void stop() {
    done_ = true;
    socket_.close();
    reader_.join(); // expect: shutdown-hang reader_
  }

private:
  asio::io_context io_;
  asio::ip::udp::socket socket_{io_, {asio::ip::address_v4::loopback(), 0}};
  std::size_t bytes_ = 0;
  std::atomic<bool> done_{false};
  std::thread reader_;
};
}
