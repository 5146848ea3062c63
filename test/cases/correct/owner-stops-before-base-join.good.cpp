// case: the base's destructor would join too late, but the only owner stops and joins the stage before it dies
#include <atomic>
#include <thread>
#include <vector>

class Stage {
public:
  virtual ~Stage() { stop(); }
  void start() {
    live_ = true;
    thread_ = std::thread([this] { while (live_) step(); });
  }
  void stop() {
    live_ = false;
    if (thread_.joinable()) thread_.join();
  }

protected:
  virtual void step() = 0;

private:
  std::atomic<bool> live_{false};
  std::thread thread_;
};

class Tally : public Stage {
  void step() override { ++bins_[0]; }
  std::vector<unsigned> bins_ = std::vector<unsigned>(8);
};

class Plant {
public:
  Plant() { tally_.start(); }
  ~Plant() { tally_.stop(); }

private:
  Tally tally_;
};

int main() { Plant plant; }
