// case: The destructor lowers the flag and joins the heap-allocated thread before deleting it.

#include <atomic>
#include <chrono>
#include <thread>

class FermenterController {
public:
  FermenterController() = default;
  FermenterController(const FermenterController &) = delete;
  FermenterController &operator=(const FermenterController &) = delete;

  ~FermenterController() {
    brewing_ = false;
    if (stirrer_ != nullptr) {
      if (stirrer_->joinable())
        stirrer_->join();
      delete stirrer_;
    }
  }

  void start() {
    if (brewing_.exchange(true))
      return;
    stirrer_ = new std::thread(&FermenterController::stir, this);
  }

private:
  void stir() {
    while (brewing_) {
      ++turns_;
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
  }

  std::atomic<bool> brewing_{false};
  std::atomic<long> turns_{0};
  std::thread *stirrer_ = nullptr;
};
