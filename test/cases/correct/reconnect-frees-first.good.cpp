// case: fixed: reconnect overwrites the open context
// pkg: hiredis

#include <iostream>
#include <string>
#include <stdlib.h>

#include <hiredis/hiredis.h>

class Cache {
public:
  explicit Cache(std::string host) : host_(std::move(host)) { connect(); }

  ~Cache() { disconnect(); }

  bool set(const char *k, const char *v) {
    for (int attempt = 0; attempt < 3; ++attempt) {
      if (ctx_ && !ctx_->err) {
        if (void *r = redisCommand(ctx_, "SET %s %s", k, v)) {
          freeReplyObject(r);
          return true;
        }
      }
      std::cerr << "redis lost, reconnecting\n";
      disconnect();
      connect();
    }
    return false;
  }

private:
  bool connect() {
    ctx_ = redisConnect(host_.c_str(), 6379);
    return ctx_ && !ctx_->err;
  }

  void disconnect() {
    if (ctx_) {
      redisFree(ctx_);
      ctx_ = nullptr;
    }
  }

  std::string host_;
  redisContext *ctx_ = nullptr;
};
