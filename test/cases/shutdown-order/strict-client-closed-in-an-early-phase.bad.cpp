// case: in strict mode a client closes only in the last phase, even if no work uses it
// option: lifecycle.StrictMode=true
#include <sys/socket.h>
#include <unistd.h>

class Metrics {
public:
  void onModuleInit() { fd_ = socket(AF_INET, SOCK_DGRAM, 0); }
  void onModuleDestroy() { close(fd_); } // expect: shutdown-order 'onApplicationShutdown'

private:
  int fd_ = -1;
};
