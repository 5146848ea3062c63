// case: the throw is for a failed socket(), which a helper object tests
#include <stdexcept>
#include <sys/socket.h>

struct Outcome {
  bool bad() const;
};
Outcome notEqual(const int &left, const int &right);
void adopt(int fd);

void make(int family) {
  int fd = socket(family, SOCK_STREAM, 0);
  const Outcome &checked = notEqual(fd, -1);
  if (checked.bad())
    throw std::runtime_error("socket");
  adopt(fd);
}
