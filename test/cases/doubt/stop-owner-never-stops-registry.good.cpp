// case: the registry's destructor calls stop(), so an owner that only starts it is safe

#include <chrono>
#include <condition_variable>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

class MeterRegistry {
public:
  ~MeterRegistry() { stop(); }
  void start() {
    if (!expirer_.joinable())
      expirer_ = std::thread(&MeterRegistry::expire, this);
  }
  void stop() {
    {
      std::lock_guard<std::mutex> lock(mutex_);
      stopping_ = true;
    }
    wake_.notify_all();
    if (expirer_.joinable())
      expirer_.join();
  }
  void count(const std::string &name) {
    std::lock_guard<std::mutex> lock(mutex_);
    ++counts_[name];
  }

private:
  void expire() {
    std::unique_lock<std::mutex> lock(mutex_);
    while (!wake_.wait_for(lock, std::chrono::seconds(1), [this] { return stopping_; }))
      counts_.clear();
  }

  std::mutex mutex_;
  std::condition_variable wake_;
  bool stopping_ = false;
  std::map<std::string, long> counts_;
  std::thread expirer_;
};

class Turnstile {
public:
  Turnstile() : meters_(std::make_shared<MeterRegistry>()) { meters_->start(); }
  void admit() { meters_->count("admitted"); }

private:
  std::shared_ptr<MeterRegistry> meters_;
};

int main() {
  Turnstile gate;
  gate.admit();
}
