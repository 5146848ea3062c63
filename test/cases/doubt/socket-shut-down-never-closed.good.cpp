// case: stop() shuts the connection down, joins the reader and closes the descriptor

#include <arpa/inet.h>
#include <atomic>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

class QuoteFeed {
public:
  ~QuoteFeed() { stop(); }

  bool start(unsigned short port) {
    sockaddr_in where{};
    where.sin_family = AF_INET;
    where.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    where.sin_port = htons(port);
    socket_ = ::socket(AF_INET, SOCK_STREAM, 0);
    const bool connected = ::connect(socket_, reinterpret_cast<sockaddr *>(&where), sizeof where) == 0;
    if (connected)
      reader_ = std::thread(&QuoteFeed::receive, this);
    return connected;
  }

  void stop() {
    if (socket_ < 0)
      return;
    ::shutdown(socket_, SHUT_RDWR);
    if (reader_.joinable())
      reader_.join();
    ::close(socket_);
    socket_ = -1;
  }

private:
  void receive() {
    char quote[128];
    while (::recv(socket_, quote, sizeof quote, 0) > 0)
      ++quotes_;
  }

  int socket_ = -1;
  std::atomic<long> quotes_{0};
  std::thread reader_;
};
