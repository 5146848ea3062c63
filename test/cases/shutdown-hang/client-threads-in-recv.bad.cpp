// case: stop joins per-client threads that block in recv
#include <unistd.h>
#include <sys/socket.h>
#include <thread>
#include <atomic>
#include <vector>

class Server {
  std::atomic<bool> run_{true};
  std::vector<std::thread> clients_;
  int fd_ = -1;

  void serve(int c) {
    char b[64];
    while (run_ && recv(c, b, 64, 0) > 0) {
    }
    close(c);
  }

public:
  void add(int l) {
    int c = accept(l, 0, 0);
    if (c >= 0)
      clients_.emplace_back(&Server::serve, this, c);
  }

  ~Server() {
    run_ = false;
    for (auto &t : clients_)
      t.join(); // expect: shutdown-hang 'clients_'
  }
};
