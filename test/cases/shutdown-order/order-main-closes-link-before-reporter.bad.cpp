// case: main closes the uplink while the reporter still sends on it
#include <atomic>
#include <chrono>
#include <csignal>
#include <functional>
#include <string>
#include <thread>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

static sockaddr_in loopback(int port) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(port);
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  return address;
}

class Periodic {
public:
  ~Periodic() { disarm(); }
  void arm(int ms, std::function<void()> fn) {
    disarm();
    armed_ = true;
    runner_ = std::thread([this, ms, fn] {
      while (armed_) {
        fn();
        std::this_thread::sleep_for(std::chrono::milliseconds(ms));
      }
    });
  }

  void disarm() {
    armed_ = false;
    if (runner_.joinable()) runner_.join();
  }

private:
  std::atomic<bool> armed_{false};
  std::thread runner_;
};

class Uplink {
public:
  explicit Uplink(int port) : fd_(socket(AF_INET, SOCK_DGRAM, 0)) {
    sockaddr_in to = loopback(port);
    ::connect(fd_, (sockaddr *)&to, sizeof to);
  }
  void publish(const std::string &line) { ::send(fd_, line.data(), line.size(), 0); }
  void hangUp() { ::close(fd_); }

private:
  int fd_;
};

class Reporter {
public:
  explicit Reporter(Uplink &out) : out_(out) {}
  void begin() { tick_.arm(100, [this] { out_.publish("load 1"); }); }
  void end() { tick_.disarm(); }

private:
  Uplink &out_;
  Periodic tick_;
};

static volatile std::sig_atomic_t g_run = 1;
int main() {
  std::signal(SIGTERM, [](int) { g_run = 0; });
  Uplink link(8125);
  {
    Reporter reporter(link);
    reporter.begin();
    while (g_run) sleep(1);
    link.hangUp(); // expect: shutdown-order 'link.fd_'
    reporter.end();
  }
}
