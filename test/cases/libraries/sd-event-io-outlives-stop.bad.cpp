// case: the descriptor's source fires again and again, and stop() leaves it on
// pkg: libsystemd
#include <sys/epoll.h>
#include <systemd/sd-event.h>

class Tap {
public:
  ~Tap() { sd_event_source_unref(input_); }
  void start(sd_event *loop, int fd) { sd_event_add_io(loop, &input_, fd, EPOLLIN, onInput, this); } // expect: missing-stop input_
  void stop() {}

private:
  static int onInput(sd_event_source *, int, uint32_t, void *self) {
    ++static_cast<Tap *>(self)->reads_;
    return 0;
  }
  sd_event_source *input_ = nullptr;
  int reads_ = 0;
};
