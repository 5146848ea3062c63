// case: cancel() returns early once the worker has finished by itself, skipping the join
#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <thread>
#include <utility>
#include <vector>

class FirmwareUpdater {
 public:
  enum class Phase { Idle, Flashing, Done, Failed };
  using WritePage = std::function<bool(size_t, const uint8_t*, size_t)>;

  FirmwareUpdater(std::vector<uint8_t> image, WritePage w)
      : image_(std::move(image)), write_(std::move(w)) {}

  ~FirmwareUpdater() {
    cancel();
  }

  bool begin() {
    if (phase_ != Phase::Idle || image_.empty())
      return false;
    phase_ = Phase::Flashing;
    flasher_ = std::thread([this] { phase_ = flash() ? Phase::Done : Phase::Failed; });
    return true;
  }

  void cancel() {
    if (phase_ != Phase::Flashing)
      return; // expect: skipped-cleanup 'flasher_'
    cancelled_ = true;
    flasher_.join();
  }

  const char* describe() const {
    switch (phase_.load()) {
      case Phase::Idle:
        return "idle";
      case Phase::Flashing:
        return "flashing";
      case Phase::Done:
        return "done";
      default:
        return "failed";
    }
  }

 private:
  static constexpr size_t kPage = 256;

  bool flash() {
    for (size_t off = 0; off < image_.size(); off += kPage) {
      if (cancelled_)
        return false;
      if (!write_(off, image_.data() + off, std::min(kPage, image_.size() - off)))
        return false;
    }
    return true;
  }

  std::vector<uint8_t> image_;
  WritePage write_;
  std::atomic<Phase> phase_{Phase::Idle};
  std::atomic<bool> cancelled_{false};
  std::thread flasher_;
};
