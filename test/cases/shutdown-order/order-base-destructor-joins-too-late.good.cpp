// case: The derived destructor stops the thread before its own members are destroyed.

#include <atomic>
#include <chrono>
#include <thread>
#include <vector>

class Seismometer {
public:
  virtual ~Seismometer() { stop(); }

  void start() {
    if (listening_.exchange(true))
      return;
    reader_ = std::thread([this] {
      while (listening_) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        onTremor(0.25);
      }
    });
  }

  void stop() {
    listening_ = false;
    if (reader_.joinable())
      reader_.join();
  }

protected:
  virtual void onTremor(double magnitude) = 0;

private:
  std::atomic<bool> listening_{false};
  std::thread reader_;
};

class RecordingSeismometer final : public Seismometer {
public:
  RecordingSeismometer() { readings_.reserve(1024); }
  ~RecordingSeismometer() override { stop(); }

private:
  void onTremor(double magnitude) override { readings_.push_back(magnitude); }

  std::vector<double> readings_;
};
