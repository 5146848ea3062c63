// case: the server is stopped
#include <civetweb.h>

class Metrics {
public:
  void start(const char **options) {
    server_ = mg_start(nullptr, this, options);
    mg_set_request_handler(server_, "/metrics", scrape, this);
  }
  void stop() {
    mg_stop(server_);
    scrapes_ = 0;
  }

private:
  static int scrape(mg_connection *, void *self) { return ++static_cast<Metrics *>(self)->scrapes_; }

  mg_context *server_ = nullptr;
  int scrapes_ = 0;
};
