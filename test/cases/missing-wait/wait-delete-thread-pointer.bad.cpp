// case: The destructor lowers the flag and deletes a heap-allocated std::thread without joining it.

#include <atomic>
#include <chrono>
#include <thread>

class FermenterController {
public:
  FermenterController() = default;
  FermenterController(const FermenterController &) = delete;
  FermenterController &operator=(const FermenterController &) = delete;

  ~FermenterController() {
    brewing_ = false; // expect: missing-wait 'stirrer_'
    if (stirrer_ != nullptr) {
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
