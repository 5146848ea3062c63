// case: every failing path closes the new socket
#include <cstring>
#include <string>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

class Uplink {
public:
  enum Result { Ok, NoSocket, Refused, BadGreeting };
  Uplink() = default;
  Uplink(const Uplink &) = delete;
  ~Uplink() { hangUp(); }

  Result dial(const std::string &path) {
    hangUp();
    int fd = socket(AF_UNIX, SOCK_STREAM, 0);
    if (fd == -1) return NoSocket;

    sockaddr_un addr{};
    addr.sun_family = AF_UNIX;
    strncpy(addr.sun_path, path.c_str(), sizeof(addr.sun_path) - 1);
    if (connect(fd, reinterpret_cast<sockaddr *>(&addr), sizeof addr) != 0) {
      close(fd);
      return Refused;
    }

    char hello[4];
    if (recv(fd, hello, 4, MSG_WAITALL) != 4 || memcmp(hello, "UPL1", 4) != 0) {
      ++rejects_;
      close(fd);
      return BadGreeting;
    }
    sock_ = fd;
    return Ok;
  }

  bool write(const std::string &frame) {
    if (sock_ < 0) return false;
    return send(sock_, frame.data(), frame.size(), MSG_NOSIGNAL) == (ssize_t)frame.size();
  }

  void hangUp() {
    if (sock_ >= 0) {
      close(sock_);
      sock_ = -1;
    }
  }

private:
  int sock_ = -1;
  unsigned rejects_ = 0;
};
