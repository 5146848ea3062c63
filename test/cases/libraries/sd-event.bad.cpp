// case: a source outlives its owner, and the loop does not exit on SIGTERM
// pkg: libsystemd
#include <systemd/sd-event.h>

struct Reader {
  void start(sd_event* loop, int fd) {
    sd_event_add_io(loop, &source_, fd, EPOLLIN, &Reader::ready, this); // expect: missing-stop source_
  }
  static int ready(sd_event_source*, int, uint32_t, void* self) {
    return ++static_cast<Reader*>(self)->reads_;
  }
  int reads_ = 0;
  sd_event_source* source_ = nullptr;
};

int main() { // expect: missing-shutdown-hook main
  sd_event* loop = nullptr;
  sd_event_default(&loop);
  Reader reader;
  reader.start(loop, 0);
  return sd_event_loop(loop);
}
