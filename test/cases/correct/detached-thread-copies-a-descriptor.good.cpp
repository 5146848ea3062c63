// case: the detached thread has its own copy of the descriptor, and closes it later
#include <fcntl.h>
#include <thread>
#include <unistd.h>

void redirect(const char *path, int target) {
  int fresh = open(path, O_WRONLY | O_APPEND);
  if (fresh < 0)
    return;
  dup2(fresh, target);
  std::thread closer([=] {
    usleep(1000);
    close(fresh);
  });
  closer.detach();
}
