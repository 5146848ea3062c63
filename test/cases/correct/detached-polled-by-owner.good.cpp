// case: the thread is detached, but its last act clears a flag that the owner polls before it frees the object
#include <atomic>
#include <chrono>
#include <memory>
#include <thread>

class Chore {
public:
  virtual ~Chore() = default;
  void start() {
    busy_ = true;
    std::thread([this] { body(); }).detach();
  }
  void stop() { quit_ = true; }
  bool busy() const { return busy_; }

protected:
  virtual void work() = 0;
  std::atomic<bool> quit_{false};

private:
  void body() {
    work();
    busy_ = false;
  }
  std::atomic<bool> busy_{false};
};

class Sweep : public Chore {
  void work() override { while (!quit_ && ++rounds_ < 1000) {} }
  int rounds_ = 0;
};

class House {
public:
  void init() { sweep_ = std::make_unique<Sweep>(); }
  void run() {
    sweep_->start();
    while (sweep_->busy()) std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  void stop() { sweep_->stop(); }

private:
  std::unique_ptr<Sweep> sweep_;
};

int main() {
  House house;
  house.init();
  house.run();
}
