// case: a joining template wrapper outlives the map its callback writes

#include <atomic>
#include <map>
#include <optional>
#include <string>
#include <thread>
#include <unistd.h>

template <int Ms> class Every {
public:
  template <class F> explicit Every(F f) : t_([this, f] { while (!end_) { f(); usleep(Ms * 1000); } }) {}
  ~Every() { end_ = true; t_.join(); }
private:
  std::atomic<bool> end_{false};
  std::thread t_;
};
class RateLimiter {
public:
  RateLimiter() { ticker_.emplace([this] { hits_["all"] = 0; }); }
private:
  std::optional<Every<100>> ticker_;
  std::map<std::string, int> hits_; // expect: shutdown-order hits_
};
