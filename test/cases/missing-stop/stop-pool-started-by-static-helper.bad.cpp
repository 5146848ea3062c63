// case: start() has a static helper start the member pool; stop() tears the shards down and leaves the pool running
#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

class BoundedCrew {
public:
  explicit BoundedCrew(int hands) : d_count(hands) {}
  ~BoundedCrew() { stop(); }
  int start() {
    for (int i = 0; i < d_count; ++i) d_hands.emplace_back([this] { labour(); });
    return 0;
  }
  void stop() {
    { std::lock_guard lock(d_mutex); d_draining = true; }
    d_ready.notify_all();
    for (auto &hand : d_hands) hand.join();
    d_hands.clear();
  }
  void pushJob(std::function<void()> job) {
    { std::lock_guard lock(d_mutex); d_jobs.push_back(std::move(job)); }
    d_ready.notify_one();
  }

private:
  void labour() {
    for (;;) {
      std::unique_lock lock(d_mutex);
      d_ready.wait(lock, [this] { return d_draining || !d_jobs.empty(); });
      if (d_jobs.empty()) return;
      auto job = std::move(d_jobs.front());
      d_jobs.pop_front();
      lock.unlock();
      job();
    }
  }
  int d_count;
  bool d_draining = false;
  std::mutex d_mutex;
  std::condition_variable d_ready;
  std::deque<std::function<void()>> d_jobs;
  std::vector<std::thread> d_hands;
};

class Shard {
public:
  explicit Shard(BoundedCrew *crew) : d_crew_p(crew), d_segments(8) {}
  void rollOver() { d_crew_p->pushJob(std::bind(&Shard::purge, this)); }

private:
  void purge() { std::this_thread::sleep_for(std::chrono::milliseconds(30)); d_segments.pop_back(); }
  BoundedCrew *d_crew_p;
  std::vector<int> d_segments;
};

struct ShardUtil {
  static int layOut(BoundedCrew *crew, std::vector<std::shared_ptr<Shard>> *shards) {
    if (int rc = crew->start()) return rc;
    for (int i = 0; i < 2; ++i) shards->push_back(std::make_shared<Shard>(crew));
    return 0;
  }
};

class ShardKeeper {
public:
  ShardKeeper() : d_chores(1) {}
  int start() {
    int rc = ShardUtil::layOut(&d_chores, &d_shards); // expect: missing-stop 'd_chores'
    d_live = rc == 0;
    return rc;
  }
  void rollOver(int shard) { d_shards[shard]->rollOver(); }
  void stop() {
    if (!d_live) return;
    d_live = false;
    d_shards.clear();
  }

private:
  bool d_live = false;
  std::vector<std::shared_ptr<Shard>> d_shards;
  BoundedCrew d_chores;
};
