// case: a free helper releases the connection before the pinger is joined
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
    dropConnection(redis_); // expect: shutdown-order redis_
    pinger_.join();
  }
private:
  redisContext *redis_;
  std::atomic<bool> on_{true};
  std::thread pinger_;
};
