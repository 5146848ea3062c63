// case: the socket is stored as the first field of a pair, and is lost only if SO_REUSEADDR cannot be set
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>
#include <utility>
#include <vector>

std::vector<std::pair<int, int>> reserved;

bool reserve(const sockaddr_in &address, int retries) {
  while (retries--) {
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    if (fd < 0)
      return false;
    int on = 1;
    if (setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0)
      continue;
    if (bind(fd, (const sockaddr *)&address, sizeof address) == 0) {
      reserved.push_back(std::make_pair(fd, address.sin_port));
      return true;
    }
    close(fd);
  }
  return false;
}
