// case: the stop is posted to the loop, which overrides the guard

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <thread>

class Reactor {
  asio::io_context io_;
  asio::executor_work_guard<asio::io_context::executor_type> keep_{io_.get_executor()};
  std::thread t_{[this] { io_.run(); }};
public:
  ~Reactor() { asio::post(io_, [this] { io_.stop(); }); t_.join(); }
};
