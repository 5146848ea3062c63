// case: a class keeps its thread in a global, never joins it, and frees its buffer
#include <pthread.h>

static pthread_t writerThread;

class DiskWriter {
public:
  void connect() { samples_ = new float[64]; }
  void write() {
    pthread_create(&writerThread, nullptr, drain, this); // expect: missing-wait never joined
  }
  void disconnect() { delete[] samples_; }

private:
  static void *drain(void *data) {
    auto *self = static_cast<DiskWriter *>(data);
    while (self->samples_[0] != 0)
      self->samples_[1] = 0;
    return nullptr;
  }
  float *samples_ = nullptr;
};
