// case: the guard is released first

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <thread>
#include <vector>

template <class Range> void joinEach(Range &r) { for (auto &t : r) t.join(); }
class IoPool {
public:
  explicit IoPool(int n) { while (n--) runners_.emplace_back([this] { io_.run(); }); }
  ~IoPool() {
    keep_.reset();
    joinEach(runners_);
  }
private:
  asio::io_context io_;
  asio::executor_work_guard<asio::io_context::executor_type> keep_{io_.get_executor()};
  std::vector<std::thread> runners_;
};
