// case: close() closes the socket, as a failed send does

#include <arpa/inet.h>
#include <string>
#include <sys/socket.h>
#include <unistd.h>

class StatsClient {
public:
  ~StatsClient() { close(); }

  bool connect(unsigned short port) {
    sockaddr_in where{};
    where.sin_family = AF_INET;
    where.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    where.sin_port = htons(port);
    socket_ = ::socket(AF_INET, SOCK_DGRAM, 0);
    return ::connect(socket_, reinterpret_cast<sockaddr *>(&where), sizeof where) == 0;
  }

  void count(const std::string &line) {
    if (socket_ >= 0 && ::send(socket_, line.data(), line.size(), MSG_NOSIGNAL) < 0) {
      ::close(socket_);
      socket_ = -1;
    }
  }

  void close() {
    if (socket_ >= 0)
      ::close(socket_);
    socket_ = -1;
  }

private:
  int socket_ = -1;
};

void recordLogin(StatsClient &stats, const std::string &tenant) { stats.count("logins." + tenant + ":1|c"); }
