// case: the thread exists only while the descriptor is valid, so the early return skips nothing
#include <atomic>
#include <sys/inotify.h>
#include <thread>
#include <unistd.h>

struct Watch {
  int queue = -1;
  std::atomic<bool> done{false};
  std::thread reader;
};

bool watch_start(Watch &w) {
  w.queue = inotify_init();
  if (inotify_add_watch(w.queue, "settings", IN_MODIFY) < 0) { // also fails if queue is -1
    close(w.queue);
    w.queue = -1;
    return false;
  }
  w.reader = std::thread([&w] { while (!w.done) usleep(1000); });
  return true;
}

void watch_stop(Watch &w) {
  if (w.queue < 0)
    return;
  w.done = true;
  w.reader.join();
  close(w.queue);
  w.queue = -1;
}
