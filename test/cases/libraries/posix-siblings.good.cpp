// case: correct uses of the less common calls of one library
#include <arpa/inet.h>
#include <atomic>
#include <cstdio>
#include <signal.h>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

// The socket is handed to a stream, and fclose closes both.
namespace fdopen_fclose {
class LineClient {
public:
  void open(const sockaddr_in &peer) {
    fd_ = socket(AF_INET, SOCK_STREAM, 0);
    connect(fd_, reinterpret_cast<const sockaddr *>(&peer), sizeof peer);
    stream_ = fdopen(fd_, "w");
  }
  void send(const char *line) { std::fputs(line, stream_); }
  void close() { std::fclose(stream_); }

private:
  int fd_ = -1;
  std::FILE *stream_ = nullptr;
};
}

// Stop() wakes the reader with a datagram from a second socket that is connected to the first.
namespace send_wakes {
class Collector {
public:
  void start(sockaddr_in local) {
    auto *address = reinterpret_cast<sockaddr *>(&local);
    socklen_t size = sizeof local;
    fd_ = socket(AF_INET, SOCK_DGRAM, 0);
    bind(fd_, address, size);
    getsockname(fd_, address, &size);
    nudge_ = socket(AF_INET, SOCK_DGRAM, 0);
    connect(nudge_, address, size);
    reader_ = std::thread([this] {
      char buffer[512];
      while (!done_)
        bytes_ += recv(fd_, buffer, sizeof buffer, 0);
    });
  }
  void stop() {
    done_ = true;
    send(nudge_, "", 1, 0);
    reader_.join();
    close(nudge_);
    close(fd_);
  }

private:
  int fd_ = -1;
  int nudge_ = -1;
  long bytes_ = 0;
  std::atomic<bool> done_{false};
  std::thread reader_;
};
}

// Stop() wakes the thread that waits for signals by queueing one for the process.
namespace sigwait_thread_kill {
class Reloader {
public:
  void start() {
    sigemptyset(&set_);
    sigaddset(&set_, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &set_, nullptr);
    worker_ = std::thread([this] {
      int number = 0;
      while (!done_ && sigwait(&set_, &number) == 0)
        ++reloads_;
    });
  }
  void stop() {
    done_ = true;
    kill(getpid(), SIGHUP);
    worker_.join();
  }

private:
  sigset_t set_;
  int reloads_ = 0;
  std::atomic<bool> done_{false};
  std::thread worker_;
};
}
