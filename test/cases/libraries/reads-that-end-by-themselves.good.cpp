// case: one reader gets an answer to each request, and one reads a stream to its end
// pkg: hiredis
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <atomic>
#include <hiredis/hiredis.h>
#include <thread>

class Pinger {
public:
  void start() {
    redis_ = redisConnect("127.0.0.1", 6379);
    pinger_ = std::thread([this] {
      void *reply = nullptr;
      while (!done_) {
        redisAppendCommand(redis_, "PING");
        redisGetReply(redis_, &reply);
      }
    });
  }
  void stop() {
    done_ = true;
    pinger_.join();
    redisFree(redis_);
  }

private:
  redisContext *redis_ = nullptr;
  std::atomic<bool> done_{false};
  std::thread pinger_;
};

class Download {
public:
  void start(const asio::ip::tcp::endpoint &peer) {
    socket_.connect(peer);
    reader_ = std::thread([this] {
      char buffer[512];
      asio::error_code error;
      while (!error)
        bytes_ += socket_.read_some(asio::buffer(buffer), error);
    });
  }
  void finish() { reader_.join(); }

private:
  asio::io_context io_;
  asio::ip::tcp::socket socket_{io_};
  std::size_t bytes_ = 0;
  std::thread reader_;
};
