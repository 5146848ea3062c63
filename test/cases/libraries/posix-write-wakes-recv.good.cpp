// case: a write to one end of a socket pair wakes recv on the other
#include <sys/socket.h>
#include <unistd.h>
#include <atomic>
#include <thread>
class Channel {
public:
  void start() {
    int ends[2];
    socketpair(AF_UNIX, SOCK_STREAM, 0, ends);
    in_ = ends[0];
    out_ = ends[1];
    thread_ = std::thread([this] { char c; while (!quit_) recv(in_, &c, 1, 0); });
  }
  void stop() { quit_ = true; (void)!write(out_, "q", 1); thread_.join(); close(in_); close(out_); }
private:
  int in_ = -1, out_ = -1;
  std::atomic<bool> quit_{false};
  std::thread thread_;
};
