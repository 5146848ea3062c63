// case: a watcher thread turns the flag that the SIGTERM handler clears into a stop of the serving loop
// std: c++20

#include <arpa/inet.h>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <poll.h>
#include <thread>
#include <unistd.h>

class LockerServer {
public:
  LockerServer() : socket_(::socket(AF_INET, SOCK_STREAM, 0)) {}
  ~LockerServer() {
    ::close(socket_);
    std::printf("flushed %ld requests\n", requests_);
  }

  void listen() {
    sockaddr_in where{};
    where.sin_family = AF_INET;
    where.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (::bind(socket_, reinterpret_cast<sockaddr *>(&where), sizeof where) != 0 || ::listen(socket_, 8) != 0)
      return;
    while (open_) {
      pollfd waiting{socket_, POLLIN, 0};
      if (::poll(&waiting, 1, 100) > 0) {
        ::close(::accept(socket_, nullptr, nullptr));
        ++requests_;
      }
    }
  }
  void stop() { open_ = false; ::shutdown(socket_, SHUT_RDWR); }

private:
  int socket_;
  long requests_ = 0;
  std::atomic<bool> open_{true};
};

static std::atomic<bool> wanted{true};
static void onSignal(int) { wanted = false; }

int main() {
  std::signal(SIGINT, onSignal);
  std::signal(SIGTERM, onSignal);

  LockerServer server;
  std::jthread watcher([&](std::stop_token token) {
    while (wanted && !token.stop_requested())
      usleep(50000);
    server.stop();
  });
  server.listen();
  return 0;
}
