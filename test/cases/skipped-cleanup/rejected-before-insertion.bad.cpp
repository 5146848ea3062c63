// case: a rejected socket is dropped
#include <vector>
#include <unistd.h>
#include <sys/socket.h>

class Acceptor {
  std::vector<int> clients_;

public:
  ~Acceptor() {
    for (int fd : clients_)
      ::close(fd);
  }

  void onReadable(int lfd) {
    int c = ::accept(lfd, nullptr, nullptr);
    if (c == -1)
      return;
    if (clients_.size() >= 128)
      return; // expect: skipped-cleanup 'c'
    clients_.push_back(c);
  }
};
