// case: zmq_ctx_shutdown wakes the reader before the join
// pkg: libzmq
#include <algorithm>
#include <atomic>
#include <mutex>
#include <string>
#include <thread>
#include <utility>
#include <vector>
#include <unistd.h>
#include <zmq.h>

class SpanCollector {
public:
  explicit SpanCollector(std::string endpoint);
  ~SpanCollector();
  std::vector<std::string> take();

private:
  void read();
  void keep(const char *data, std::size_t len);
  std::string endpoint_;
  void *ctx_;
  std::atomic<bool> open_{true};
  std::mutex mu_;
  std::vector<std::string> spans_;
  std::thread reader_;
};

SpanCollector::SpanCollector(std::string endpoint)
    : endpoint_(std::move(endpoint)), ctx_(zmq_ctx_new()) {
  reader_ = std::thread(&SpanCollector::read, this);
}

SpanCollector::~SpanCollector() {
  open_ = false;
  zmq_ctx_shutdown(ctx_);
  reader_.join();
  zmq_ctx_term(ctx_);
}

void SpanCollector::read() {
  void *pull = zmq_socket(ctx_, ZMQ_PULL);
  if (!pull)
    return;
  zmq_bind(pull, endpoint_.c_str());
  while (open_) {
    char buf[2048];
    int n = zmq_recv(pull, buf, sizeof buf, 0);
    if (n < 0)
      break;
    keep(buf, std::min<std::size_t>(n, sizeof buf));
  }
  zmq_close(pull);
}

void SpanCollector::keep(const char *data, std::size_t len) {
  std::lock_guard lock(mu_);
  spans_.emplace_back(data, len);
}

std::vector<std::string> SpanCollector::take() {
  std::lock_guard lock(mu_);
  return std::exchange(spans_, {});
}
