// case: Only the base destructor stops the thread, which by then is calling a virtual function of an already destroyed derived object.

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

private:
  void onTremor(double magnitude) override { readings_.push_back(magnitude); }

  std::vector<double> readings_; // expect: shutdown-order 'readings_'
};
