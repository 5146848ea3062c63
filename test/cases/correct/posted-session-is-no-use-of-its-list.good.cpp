// case: the dialling thread only builds a session; the loop's thread, joined first, lists it
#include <asio.hpp>
#include <atomic>
#include <memory>
#include <string>
#include <thread>
#include <vector>

struct Session {
  Session() { name = "peer"; }
  std::string name;
};

class Dialer {
public:
  void start() {
    listing_ = std::thread([this] { loop_.run(); });
    dialling_ = std::thread([this] {
      while (!done_) {
        auto fresh = std::make_shared<Session>();
        asio::post(loop_, [this, fresh] { sessions_.push_back(fresh); });
      }
    });
  }
  void stop() {
    loop_.stop();
    listing_.join();
    sessions_.clear();
    done_ = true;
    dialling_.join();
  }

private:
  asio::io_context loop_;
  std::vector<std::shared_ptr<Session>> sessions_;
  std::atomic<bool> done_{false};
  std::thread listing_;
  std::thread dialling_;
};
