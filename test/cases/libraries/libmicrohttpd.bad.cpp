// case: a daemon is quiesced but never stopped
// pkg: libmicrohttpd
#include <microhttpd.h>

class Status {
public:
  void start() {
    daemon_ = MHD_start_daemon(MHD_USE_INTERNAL_POLLING_THREAD, 8080, nullptr, nullptr, answer, this, MHD_OPTION_END); // expect: missing-stop daemon_
  }
  void stop() {
    MHD_quiesce_daemon(daemon_);
  }

private:
  static MHD_Result answer(void *self, MHD_Connection *, const char *, const char *, const char *,
                           const char *, size_t *, void **) {
    ++static_cast<Status *>(self)->requests_;
    return MHD_NO;
  }

  MHD_Daemon *daemon_ = nullptr;
  long requests_ = 0;
};
