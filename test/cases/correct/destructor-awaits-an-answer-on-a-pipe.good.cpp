// case: the destructor asks the worker to leave through one pipe, and reads its answer from another
#include <poll.h>
#include <pthread.h>
#include <unistd.h>

class Refresher {
public:
  Refresher() {
    int ends[2];
    if (pipe(ends) != 0) return;
    askIn_ = ends[0];
    askOut_ = ends[1];
    if (pipe(ends) != 0) return;
    answerIn_ = ends[0];
    answerOut_ = ends[1];
    spawn(this);
  }
  ~Refresher() {
    char byte = 1;
    if (write(askOut_, &byte, 1) == 1 && read(answerIn_, &byte, 1) == 1)
      close(askOut_);
  }

private:
  static void spawn(void *self) {
    pthread_t id;
    pthread_create(&id, nullptr, run, self);
  }
  static void *run(void *self) {
    auto *me = static_cast<Refresher *>(self);
    pollfd asked{me->askIn_, POLLIN, 0};
    while (poll(&asked, 1, 1000) == 0)
      ++me->rounds_;
    const char byte = 1;
    return write(me->answerOut_, &byte, 1) == 1 ? self : nullptr;
  }

  int askIn_ = -1, askOut_ = -1, answerIn_ = -1, answerOut_ = -1;
  int rounds_ = 0;
};
