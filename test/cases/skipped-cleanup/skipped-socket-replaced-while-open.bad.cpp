// case: each failed attempt overwrites the open descriptor
#include <sys/socket.h>
#include <unistd.h>
class C {
  int fd = -1;

public:
  bool connect(sockaddr *a, int n) {
    for (int i = 0; i < n; i++) {
      fd = socket(2, 1, 0); // expect: skipped-cleanup 'fd'
      if (fd < 0)
        continue;
      if (::connect(fd, a + i, 16) == 0)
        return true;
    }
    return false;
  }
  ~C() {
    if (fd >= 0)
      close(fd);
  }
};
