// case: the subscriber blocks until the next message, and stop() only sets a flag
// pkg: hiredis
#include <atomic>
#include <hiredis/hiredis.h>
#include <thread>

class Alerts {
public:
  void start(const char *path) {
    redis_ = redisConnectUnix(path);
    redisAppendCommand(redis_, "SUBSCRIBE alerts");
    reader_ = std::thread([this] {
      void *reply = nullptr;
      while (!done_ && redisGetReply(redis_, &reply) == REDIS_OK)
        freeReplyObject(reply);
    });
  }
  void stop() {
    done_ = true;
    reader_.join(); // expect: shutdown-hang reader_
    redisFree(redis_);
  }

private:
  redisContext *redis_ = nullptr;
  std::atomic<bool> done_{false};
  std::thread reader_;
};
