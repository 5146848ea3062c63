// case: The io_context is declared before the map of timers, so it outlives them.

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <chrono>
#include <thread>
#include <unordered_map>

class OvenAlarms {
public:
  void start() {
    loop_ = std::thread([this] { io_.run(); });
  }

  ~OvenAlarms() {
    io_.stop();
    if (loop_.joinable())
      loop_.join();
  }

  void set(int tray, std::chrono::seconds delay) {
    boost::asio::post(io_, [this, tray, delay] {
      auto &alarm = alarms_.try_emplace(tray, io_).first->second;
      alarm.expires_after(delay);
      alarm.async_wait([this, tray](const boost::system::error_code &error) {
        if (!error)
          alarms_.erase(tray);
      });
    });
  }

private:
  boost::asio::io_context io_;
  std::unordered_map<int, boost::asio::steady_timer> alarms_;
  boost::asio::executor_work_guard<boost::asio::io_context::executor_type> busy_{io_.get_executor()};
  std::thread loop_;
};
