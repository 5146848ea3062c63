// case: the pinger is joined first
// pkg: hiredis

#include <atomic>
#include <hiredis/hiredis.h>
#include <thread>

static void dropConnection(redisContext *&c) { redisFree(c); c = nullptr; }
class Presence {
public:
  explicit Presence(const char *path) : redis_(redisConnectUnix(path)) {
    pinger_ = std::thread([this] { while (on_) freeReplyObject(redisCommand(redis_, "PING")); });
  }
  ~Presence() {
    on_ = false;
    pinger_.join();
    dropConnection(redis_);
  }
private:
  redisContext *redis_;
  std::atomic<bool> on_{true};
  std::thread pinger_;
};
