// case: The helper that cancels the thread also joins it before the members are destroyed.

#include <cmath>
#include <pthread.h>
#include <stdexcept>
#include <vector>

namespace os {
inline bool spawn(pthread_t *out, void *(*body)(void *), void *arg) {
  return pthread_create(out, nullptr, body, arg) == 0;
}

inline void kill(pthread_t thread) {
  pthread_cancel(thread);
  pthread_join(thread, nullptr);
}
} // namespace os

class TideModel {
public:
  TideModel() : heights_(1 << 20) {
    if (!os::spawn(&sampler_, &TideModel::refine, this))
      throw std::runtime_error("no thread available");
  }
  TideModel(const TideModel &) = delete;
  TideModel &operator=(const TideModel &) = delete;
  ~TideModel() { os::kill(sampler_); }

private:
  static void *refine(void *arg) {
    auto *model = static_cast<TideModel *>(arg);
    for (double phase = 0;; phase += 0.1) {
      for (double &height : model->heights_)
        height = std::sin(phase + height);
      pthread_testcancel();
    }
  }

  std::vector<double> heights_;
  pthread_t sampler_{};
};
