// case: set() reconnects over the open context; the finding blames the correct guard in disconnect()
// pkg: hiredis
#include <hiredis/hiredis.h>

class Cache {
  redisContext *ctx_ = nullptr;

  bool connect() {
    ctx_ = redisConnect("h", 6379); // expect: skipped-cleanup 'ctx_'
    return ctx_ && !ctx_->err;
  }

  void disconnect() {
    if (ctx_) {
      redisFree(ctx_);
      ctx_ = nullptr;
    }
  }

public:
  Cache() { connect(); }

  ~Cache() { disconnect(); }

  void set() {
    if (!ctx_ || !redisCommand(ctx_, "PING"))
      connect();
  }
};
