// case: without MHD_USE_INTERNAL_POLLING_THREAD the handler runs only inside MHD_run
// pkg: libmicrohttpd
#include <microhttpd.h>
#include <cstdio>
class Api {
public:
  void start() {
    log_ = std::tmpfile();
    daemon_ = MHD_start_daemon(MHD_USE_NO_LISTEN_SOCKET, 0, nullptr, nullptr, handle, this, MHD_OPTION_END);
  }
  void turn() { MHD_run(daemon_); }
  void stop() { std::fclose(log_); MHD_stop_daemon(daemon_); }
private:
  static MHD_Result handle(void *self, MHD_Connection *, const char *url, const char *, const char *, const char *, size_t *, void **) {
    std::fputs(url, static_cast<Api *>(self)->log_);
    return MHD_NO;
  }
  std::FILE *log_ = nullptr;
  MHD_Daemon *daemon_ = nullptr;
};
