// case: stop() queues the close on the loop, which runs it
#include <functional>
#include <sys/socket.h>
#include <unistd.h>
#include <vector>

class Pump {
public:
  void later(std::function<void()> job) { jobs_.push_back(std::move(job)); }
  void drain() {
    std::vector<std::function<void()>> due;
    due.swap(jobs_);
    for (auto &job : due) job();
  }

private:
  std::vector<std::function<void()>> jobs_;
};

class Dialer {
public:
  explicit Dialer(Pump *pump) : pump_(pump) {}
  void start(const sockaddr *to, socklen_t size) {
    fd_ = ::socket(AF_INET, SOCK_STREAM, 0);
    (void)::connect(fd_, to, size);
  }
  void stop() { pump_->later(std::bind(&Dialer::hangUp, this)); }

private:
  void hangUp() { ::close(fd_); }
  Pump *pump_;
  int fd_ = -1;
};

void dialOnce(const sockaddr *to, socklen_t size) {
  Pump pump;
  Dialer dialer(&pump);
  dialer.start(to, size);
  dialer.stop();
  pump.drain();
}
