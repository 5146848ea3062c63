// case: a loop that counts up to a length which the library passes is finite
// pkg: librtlsdr
#include <rtl-sdr.h>
#include <thread>

class Receiver {
public:
  void start() {
    rtlsdr_open(&device_, 0);
    worker_ = std::thread([this] { rtlsdr_read_async(device_, onSamples, this, 0, 0); });
  }
  void stop() {
    rtlsdr_cancel_async(device_);
    worker_.join();
    rtlsdr_close(device_);
  }

private:
  static void onSamples(unsigned char *samples, uint32_t length, void *context) {
    const int pairs = length / 2;
    for (int i = 0; i < pairs; i++)
      static_cast<Receiver *>(context)->sum_ += samples[2 * i];
  }
  rtlsdr_dev_t *device_ = nullptr;
  long sum_ = 0;
  std::thread worker_;
};
