// case: a continuation closes the descriptor; who runs it is not seen
#include <functional>
#include <sys/timerfd.h>
#include <unistd.h>

struct Promise {
  void then(std::function<void()> next) { next_ = std::move(next); }
  std::function<void()> next_;
};

class Deadline {
public:
  virtual ~Deadline() = default;
  void arm() {
    fd_ = timerfd_create(CLOCK_MONOTONIC, 0);
    expired_.then([this] { close(fd_); });
  }
  void stop() { settle(); }

protected:
  virtual void settle() = 0;
  Promise expired_;

private:
  int fd_ = -1;
};
