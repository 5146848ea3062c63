// case: only one of the classes that the pointer may have closes the socket
// verdict: undecided
#include <sys/socket.h>
#include <unistd.h>

struct Closer {
  virtual void release(int fd) = 0;
};
struct RealCloser : Closer {
  void release(int fd) override { ::close(fd); }
};
struct LazyCloser : Closer {
  void release(int) override {}
};

class Link {
public:
  explicit Link(Closer *closer)
      : closer_(closer), fd_(socket(AF_INET, SOCK_STREAM, 0)) {}
  ~Link() { closer_->release(fd_); }

private:
  Closer *closer_;
  int fd_;
};
