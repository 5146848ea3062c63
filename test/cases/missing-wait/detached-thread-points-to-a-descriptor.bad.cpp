// case: the detached thread reads the descriptor from a variable that is gone
#include <fcntl.h>
#include <thread>
#include <unistd.h>

void redirect(const char *path, int target) {
  int fresh = open(path, O_WRONLY | O_APPEND);
  if (fresh < 0)
    return;
  dup2(fresh, target);
  std::thread closer([&] {
    usleep(1000);
    close(fresh);
  });
  closer.detach(); // expect: missing-wait 'closer'
}
