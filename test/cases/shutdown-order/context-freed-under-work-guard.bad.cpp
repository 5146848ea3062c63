// case: teardown frees the io_context while the work guard, destroyed later, still refers to it
#include <thread>
#include <functional>
#include <memory>
#include <utility>
#include <boost/asio.hpp>
#include <stdio.h>
#include <unistd.h>

namespace asio = boost::asio;
using Guard = asio::executor_work_guard<asio::io_context::executor_type>;

class Background {
public:
  Background() {
    io_ = std::make_unique<asio::io_context>();
    keepBusy_ = std::make_unique<Guard>(io_->get_executor());
    thread_ = std::thread([this] { io_->run(); });
  }
  ~Background() { teardown(); }
  void later(std::function<void()> job) { asio::post(*io_, std::move(job)); }

private:
  void teardown() {
    io_->stop();
    thread_.join();
    io_.reset(); // expect: shutdown-order 'io_'
  }
  std::unique_ptr<asio::io_context> io_;
  std::unique_ptr<Guard> keepBusy_;
  std::thread thread_;
};

int main() {
  Background background;
  background.later([] { puts("compacting"); });
  usleep(10000);
  return 0;
}
