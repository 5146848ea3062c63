// case: stop() joins only the session threads that have already ended
#include <atomic>
#include <csignal>
#include <cstdio>
#include <list>
#include <memory>
#include <thread>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#define LOG(level, ...) (fprintf(stderr, "[" #level "] " __VA_ARGS__), fputc('\n', stderr))

static bool readable(int fd, int ms) {
  pollfd p = {fd, POLLIN, 0};
  return poll(&p, 1, ms) > 0;
}

class EchoHub {
  struct Session {
    std::thread worker;
    std::atomic<bool> finished{false};
  };

public:
  ~EchoHub() { stop(); }

  // The caller keeps the descriptor.
  void attach(int fd) {
    reap();
    sessions_.push_back(std::make_unique<Session>());
    Session *s = sessions_.back().get();
    s->worker = std::thread([this, s, fd] {
      serve(fd);
      s->finished = true;
    });
  }

  void stop() {
    stopping_ = true; // expect: missing-wait 'sessions_.worker'
    reap();
    LOG(info, "echoed %ld bytes", echoed_.load());
  }

private:
  void reap() {
    for (auto it = sessions_.begin(); it != sessions_.end();) {
      if ((*it)->finished) {
        (*it)->worker.join();
        it = sessions_.erase(it);
      } else {
        ++it;
      }
    }
  }

  void serve(int fd) {
    char buf[512];
    while (!stopping_) {
      if (!readable(fd, 100))
        continue;
      long n = recv(fd, buf, sizeof buf, MSG_DONTWAIT);
      if (n <= 0)
        break;
      echoed_ += send(fd, buf, n, MSG_NOSIGNAL | MSG_DONTWAIT);
    }
  }

  std::atomic<bool> stopping_{false};
  std::atomic<long> echoed_{0};
  std::list<std::unique_ptr<Session>> sessions_;
};
