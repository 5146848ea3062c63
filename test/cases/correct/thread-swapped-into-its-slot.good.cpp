// case: each thread is made as a local, and swapped into the slot that stop() joins
#include <atomic>
#include <thread>
#include <vector>

class Crew {
public:
  explicit Crew(int size) : hands_(size) {}
  void start();
  void stop();

private:
  void work();

  std::atomic<bool> done_{false};
  std::vector<std::thread> hands_;
  int jobs_ = 0;
};

void Crew::work() { ++jobs_; }

void Crew::start() {
  for (auto &slot : hands_) {
    std::thread hired([this] {
      while (!done_)
        work();
    });
    slot.swap(hired);
  }
}

void Crew::stop() {
  done_ = true;
  for (auto &hand : hands_)
    hand.join();
}
