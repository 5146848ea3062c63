// case: closing one end of a socket pair ends recv on the other
#include <sys/socket.h>
#include <unistd.h>
#include <thread>
class Channel {
public:
  void start() {
    int ends[2];
    socketpair(AF_UNIX, SOCK_STREAM, 0, ends);
    in_ = ends[0];
    out_ = ends[1];
    thread_ = std::thread([this] { char c; while (recv(in_, &c, 1, 0) > 0) ++bytes_; });
  }
  void stop() { close(out_); thread_.join(); close(in_); }
private:
  int in_ = -1, out_ = -1;
  long bytes_ = 0;
  std::thread thread_;
};
