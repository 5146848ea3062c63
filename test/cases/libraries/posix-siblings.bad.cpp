// case: faults behind the less common calls of one library
#include <arpa/inet.h>
#include <atomic>
#include <fcntl.h>
#include <mqueue.h>
#include <pthread.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

// The listener is only marked close-on-exec, so accept() still blocks and nothing wakes it.
namespace cloexec_is_not_nonblocking {
class Door {
public:
  void start(const sockaddr_in &local) {
    fd_ = socket(AF_INET, SOCK_STREAM, 0);
    fcntl(fd_, F_SETFD, FD_CLOEXEC);
    bind(fd_, reinterpret_cast<const sockaddr *>(&local), sizeof local);
    listen(fd_, 8);
    acceptor_ = std::thread([this] {
      while (!done_) {
        const int peer = accept(fd_, nullptr, nullptr);
        if (peer >= 0)
          close(peer);
      }
    });
  }
  void stop() {
    done_ = true;
    acceptor_.join(); // expect: shutdown-hang acceptor_
    close(fd_);
  }

private:
  int fd_ = -1;
  std::atomic<bool> done_{false};
  std::thread acceptor_;
};
}

// The worker waits in epoll_wait with no time limit, and stop() only sets a flag.
namespace epoll_forever {
class Reactor {
public:
  void start() {
    epoll_ = epoll_create1(0);
    worker_ = std::thread([this] {
      epoll_event events[8];
      while (!done_)
        seen_ += epoll_wait(epoll_, events, 8, -1);
    });
  }
  void stop() {
    done_ = true;
    worker_.join(); // expect: shutdown-hang worker_
    close(epoll_);
  }

private:
  int epoll_ = -1;
  long seen_ = 0;
  std::atomic<bool> done_{false};
  std::thread worker_;
};
}

// The worker blocks on an empty message queue, and stop() only sets a flag.
namespace message_queue {
class Inbox {
public:
  void start(const char *name) {
    queue_ = mq_open(name, O_RDONLY | O_CREAT, 0600, nullptr);
    worker_ = std::thread([this] {
      char buffer[8192];
      while (!done_)
        bytes_ += mq_receive(queue_, buffer, sizeof buffer, nullptr);
    });
  }
  void stop() {
    done_ = true;
    worker_.join(); // expect: shutdown-hang worker_
    mq_close(queue_);
  }

private:
  mqd_t queue_ = -1;
  long bytes_ = 0;
  std::atomic<bool> done_{false};
  std::thread worker_;
};
}

// Stop() joins while it holds for writing the lock that the worker takes for reading.
namespace rdlock_under_wrlock {
class Routes {
public:
  void start() {
    worker_ = std::thread([this] {
      for (bool more = true; more;) {
        pthread_rwlock_rdlock(&lock_);
        more = !done_;
        pthread_rwlock_unlock(&lock_);
      }
    });
  }
  void stop() {
    pthread_rwlock_wrlock(&lock_);
    done_ = true;
    worker_.join(); // expect: shutdown-hang worker_
    pthread_rwlock_unlock(&lock_);
  }

private:
  pthread_rwlock_t lock_ = PTHREAD_RWLOCK_INITIALIZER;
  bool done_ = false;
  std::thread worker_;
};
}

// Stop() shuts down only the sending side, which leaves the reader blocked.
namespace shutdown_write_only {
class Feed {
public:
  void start(const sockaddr_in &peer) {
    fd_ = socket(AF_INET, SOCK_DGRAM, 0);
    connect(fd_, reinterpret_cast<const sockaddr *>(&peer), sizeof peer);
    reader_ = std::thread([this] {
      char buffer[512];
      while (!done_)
        bytes_ += recv(fd_, buffer, sizeof buffer, 0);
    });
  }
  void stop() {
    done_ = true;
    shutdown(fd_, SHUT_WR);
    reader_.join(); // expect: shutdown-hang reader_
    close(fd_);
  }

private:
  int fd_ = -1;
  long bytes_ = 0;
  std::atomic<bool> done_{false};
  std::thread reader_;
};
}
