// case: the start and the stop are free functions, and the stop does not wait
#include <atomic>
#include <pthread.h>

static std::atomic<bool> sampling;
static std::atomic<long> samples;
static pthread_t sampler;

static void *sample(void *) {
  while (sampling)
    ++samples;
  return nullptr;
}

void startSampling() {
  sampling = true;
  pthread_create(&sampler, nullptr, sample, nullptr);
}

void stopSampling() {
  sampling = false; // expect: missing-wait 'sampler'
}
