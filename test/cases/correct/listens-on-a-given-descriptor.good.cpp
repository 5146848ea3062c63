// case: listen() succeeds only on a valid descriptor, so the destructor's test of it holds
// verdict: clean
#include <sys/socket.h>
#include <unistd.h>

class Listener {
public:
  explicit Listener(int socket) : socket_(socket) {}
  ~Listener() {
    if (socket_ >= 0)
      close(socket_);
  }
  bool open() { return listen(socket_, 16) == 0; }

private:
  int socket_;
};
