// case: when the device fails, pollOnce() joins the capture thread from that very thread, which throws

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <thread>

class DepthCamera {
public:
  explicit DepthCamera(std::function<int()> waitForFrame) : waitForFrame_(std::move(waitForFrame)) {}
  ~DepthCamera() { stopCapture(); }

  void startCapture() {
    if (capture_)
      return;
    capturing_ = true;
    capture_ = std::make_unique<std::thread>([this] { captureLoop(); });
  }
  void stopCapture() {
    capturing_ = false;
    if (capture_) {
      capture_->join();
      capture_.reset();
    }
  }

private:
  void captureLoop() {
    while (capturing_)
      pollOnce();
  }
  void pollOnce() {
    if (waitForFrame_() >= 0) {
      ++frames_;
      return;
    }
    capturing_ = false;
    capture_->join(); // expect: invalid-transition 'capture_'
  }

  std::function<int()> waitForFrame_;
  std::atomic<bool> capturing_{false};
  std::atomic<long> frames_{0};
  std::unique_ptr<std::thread> capture_;
};

int main() {
  DepthCamera camera([] {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    return -1;
  });
  camera.startCapture();
  std::this_thread::sleep_for(std::chrono::milliseconds(150));
}
