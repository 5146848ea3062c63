// case: the thread frees a buffer of its own, not the one that it copies numbers from
#include <pthread.h>

static pthread_t writerThread;

class DiskWriter {
public:
  void init() { samples_ = new float[64]; }
  void write() {
    pthread_create(&writerThread, nullptr, run, this); // expect: missing-wait 'samples_'
  }
  void disconnect() {
    delete[] samples_;
    samples_ = nullptr;
  }

private:
  static void *run(void *data) {
    auto *self = static_cast<DiskWriter *>(data);
    float *stereo = new float[128];
    for (int i = 0; i < 64; ++i)
      stereo[2 * i] = self->samples_[i];
    delete[] stereo;
    return nullptr;
  }

  float *samples_ = nullptr;
};
