// case: clear() drops the only owner of each factory-made worker, whose destructor stops and joins it
#include <atomic>
#include <functional>
#include <memory>
#include <thread>
#include <vector>

struct Hand {
  void start() { thread = std::thread([this] { while (!quit) std::this_thread::yield(); }); }
  ~Hand() {
    quit = true;
    if (thread.joinable()) thread.join();
  }
  std::atomic<bool> quit{false};
  std::thread thread;
};

class Crew {
public:
  void start(std::function<Hand *()> hire) {
    hands_.push_back(std::shared_ptr<Hand>(hire()));
    hands_.back()->start();
  }
  void stop() { hands_.clear(); }

private:
  std::vector<std::shared_ptr<Hand>> hands_;
};
