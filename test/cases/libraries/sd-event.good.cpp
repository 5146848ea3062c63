// case: the source is released, and the loop exits on SIGTERM
// pkg: libsystemd
#include <systemd/sd-event.h>

struct Reader {
  void start(sd_event* loop, int fd) { sd_event_add_io(loop, &source_, fd, EPOLLIN, &Reader::ready, this); }
  ~Reader() { sd_event_source_unref(source_); }
  static int ready(sd_event_source*, int, uint32_t, void* self) {
    return ++static_cast<Reader*>(self)->reads_;
  }
  int reads_ = 0;
  sd_event_source* source_ = nullptr;
};

int main() {
  sd_event* loop = nullptr;
  sd_event_default(&loop);
  sd_event_set_signal_exit(loop, true);
  Reader reader;
  reader.start(loop, 0);
  return sd_event_loop(loop);
}
