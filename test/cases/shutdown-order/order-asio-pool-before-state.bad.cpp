// case: Tasks posted to an asio thread_pool use a member declared after the pool, which is destroyed before the pool joins.

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <chrono>
#include <map>
#include <mutex>
#include <shared_mutex>
#include <thread>

class RoutePlanner {
public:
  void onRoadClosed(int road) {
    boost::asio::post(solvers_, [this, road] { replan(road); });
  }

  int detourFor(int road) const {
    std::shared_lock hold(guard_);
    auto found = routes_.find(road);
    return found == routes_.end() ? -1 : found->second;
  }

private:
  void replan(int road) {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    std::unique_lock hold(guard_);
    routes_[road] = road + 1;
  }

  mutable std::shared_mutex guard_;
  boost::asio::thread_pool solvers_{2};
  std::map<int, int> routes_{{0, 0}}; // expect: shutdown-order 'routes_'
};
