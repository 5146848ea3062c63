// case: each handle closes, after the thread that uses it
// pkg: hiredis
#include <atomic>
#include <hiredis/async.h>
#include <thread>

struct Client {
  void open() { redis_ = redisConnect("cache.invalid", 6379); }
  ~Client() { redisFree(redis_); }
  redisContext* redis_ = nullptr;
};

struct AsyncClient {
  void open() { redis_ = redisAsyncConnect("cache.invalid", 6379); }
  ~AsyncClient() { redisAsyncDisconnect(redis_); }
  redisAsyncContext* redis_ = nullptr;
};

struct Poller {
  void start() {
    redis_ = redisConnect("cache.invalid", 6379);
    thread_ = std::thread([this] {
      while (!done_) freeReplyObject(redisCommand(redis_, "PING"));
    });
  }
  void stop() {
    done_ = true;
    thread_.join();
    redisFree(redis_);
  }
  redisContext* redis_ = nullptr;
  std::atomic<bool> done_{false};
  std::thread thread_;
};
