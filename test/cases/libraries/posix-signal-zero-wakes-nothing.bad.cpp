// case: signal 0 only tests that the thread is there
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>
#include <atomic>
#include <thread>
class Listener {
public:
  void start() {
    fd_ = socket(AF_UNIX, SOCK_DGRAM, 0);
    thread_ = std::thread([this] { char c; while (!quit_) recv(fd_, &c, 1, 0); });
  }
  void stop() { quit_ = true; if (pthread_kill(thread_.native_handle(), 0) == 0) thread_.join(); close(fd_); } // expect: shutdown-hang 'thread_'
private:
  int fd_ = -1;
  std::atomic<bool> quit_{false};
  std::thread thread_;
};
