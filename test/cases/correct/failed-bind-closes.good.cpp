// case: a failed setup closes; finish runs only after success
#include <functional>
#include <unistd.h>
#include <sys/socket.h>

struct Srv {
  int setup() {
    fd = socket(AF_INET, SOCK_STREAM, 0);
    if (fd < 0)
      return -1;
    if (bind(fd, &a, sizeof a) < 0) {
      close(fd);
      return -1;
    }
    return 0;
  }

  void finish() { close(fd); }

  sockaddr a{};
  int fd = -1;
};

int main() {
  Srv s;
  if (s.setup() != 0)
    return 1;
  s.finish();
}
