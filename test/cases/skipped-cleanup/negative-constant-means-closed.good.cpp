// case: the result of socket() is compared with a named -1
#include <sys/socket.h>
#include <unistd.h>

constexpr int InvalidSocket = -1;

int dial(const sockaddr *to, socklen_t size) {
  int fd = socket(AF_INET, SOCK_STREAM, 0);
  if (fd == InvalidSocket)
    return InvalidSocket;
  if (connect(fd, to, size) != 0) {
    close(fd);
    return InvalidSocket;
  }
  return fd;
}
