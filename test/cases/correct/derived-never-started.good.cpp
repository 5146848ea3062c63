// case: the class inherits a thread that nobody starts: the program only calls its arithmetic
#include <atomic>
#include <thread>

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

class Scaler : public Stage {
public:
  unsigned apply(unsigned x) { return last_ = x * 3; }

private:
  void step() override { apply(last_); }
  unsigned last_ = 1;
};

int main() {
  Scaler scaler;
  return scaler.apply(0);
}
