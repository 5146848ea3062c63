// case: a member's destructor uses a sibling that died first
#include <memory>
#include <mutex>
#include <sys/socket.h>
#include <unistd.h>
struct Dev {
  std::mutex m;
  void un() { std::lock_guard<std::mutex> l(m); }
};
struct Pair {
  Dev *d;
  int fd;
  Pair(Dev *d) : d(d) { fd = socket(2, 1, 0); }
  ~Pair() {
    d->un();
    close(fd);
  }
};
class C {
  std::unique_ptr<Pair> p;
  std::unique_ptr<Dev> d; // expect: shutdown-order 'd'

public:
  C() : d(new Dev) { p.reset(new Pair(d.get())); }
};
