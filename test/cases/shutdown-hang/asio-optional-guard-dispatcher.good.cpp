// case: assigning nullopt drops the work guard before the join
#include <atomic>
#include <cstdio>
#include <optional>
#include <string>
#include <thread>
#include <utility>
#include <boost/asio.hpp>

class Dispatcher {
  using Guard = boost::asio::executor_work_guard<boost::asio::io_context::executor_type>;

public:
  Dispatcher() : keep_(std::in_place, io_.get_executor()), runner_([this] { io_.run(); }) {}

  ~Dispatcher() {
    accepting_ = false;
    keep_ = std::nullopt;
    runner_.join();
  }

  bool send(std::string line) {
    if (!accepting_)
      return false;
    boost::asio::post(io_, [this, line = std::move(line)] { deliver(line); });
    return true;
  }

  int delivered() const {
    return delivered_;
  }

  bool accepting() const {
    return accepting_;
  }

private:
  void deliver(const std::string &line) {
    std::puts(line.c_str());
    ++delivered_;
  }

  bool accepting_ = true;
  std::atomic<int> delivered_{0};
  boost::asio::io_context io_;
  std::optional<Guard> keep_;
  std::thread runner_;
};
