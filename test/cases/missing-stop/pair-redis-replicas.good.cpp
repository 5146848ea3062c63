// case: both connections are freed through a structured binding
// pkg: hiredis
#include <string>
#include <utility>
#include <hiredis/hiredis.h>

class SplitCache {
public:
  SplitCache(const char *primary, const char *replica) {
    links_.first = redisConnect(primary, 6379);
    links_.second = redisConnect(replica, 6379);
  }

  SplitCache(const SplitCache &) = delete;

  ~SplitCache() {
    auto [writer, reader] = links_;
    redisFree(reader);
    redisFree(writer);
  }

  bool healthy() const {
    return links_.first && !links_.first->err && links_.second && !links_.second->err;
  }

  void put(const std::string &key, const std::string &value) {
    if (!healthy())
      return;
    freeReplyObject(redisCommand(links_.first, "SET %s %s", key.c_str(), value.c_str()));
  }

  std::string get(const std::string &key) {
    if (!healthy())
      return {};
    auto *reply = static_cast<redisReply *>(redisCommand(links_.second, "GET %s", key.c_str()));
    std::string value;
    if (reply && reply->type == REDIS_REPLY_STRING)
      value.assign(reply->str, reply->len);
    freeReplyObject(reply);
    return value;
  }

  void forget(const std::string &key) {
    if (healthy())
      freeReplyObject(redisCommand(links_.first, "DEL %s", key.c_str()));
  }

private:
  std::pair<redisContext *, redisContext *> links_{};
};
