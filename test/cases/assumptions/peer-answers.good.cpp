// case: the thread reads one reply, which the peer is trusted to send
// verdict: undecided
#include <sys/socket.h>
#include <thread>

class Query {
public:
  explicit Query(int fd)
      : fd_(fd), worker_([this] { recv(fd_, reply_, sizeof reply_, 0); }) {}
  ~Query() { worker_.join(); }

private:
  int fd_;
  char reply_[64];
  std::thread worker_;
};
