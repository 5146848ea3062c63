// case: each of these gets no fix, since the obvious one could do harm
// pkg: sqlite3
// std: c++20
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <signal.h>
#include <sqlite3.h>
#include <string>
#include <sys/socket.h>
#include <thread>

void waitForJob();

// A join would hold the mutex that the thread needs.
class Locked {
public:
  void start() {
    worker_ = std::thread([this] {
      while (!done_) {
        std::lock_guard<std::mutex> lock(guard_);
      }
    });
  }
  void stop() {
    std::lock_guard<std::mutex> lock(guard_);
    done_ = true; // expect: missing-wait worker_
  }

private:
  std::mutex guard_;
  std::atomic<bool> done_{false};
  std::thread worker_;
};

// Nothing wakes the thread.
class Asleep {
public:
  void start() {
    worker_ = std::thread([this] {
      while (!done_) {
        std::unique_lock<std::mutex> lock(guard_);
        wake_.wait(lock);
      }
    });
  }
  void stop() { done_ = true; } // expect: missing-wait worker_

private:
  std::mutex guard_;
  std::condition_variable wake_;
  std::atomic<bool> done_{false};
  std::thread worker_;
};

// The thread may be stuck in a read.
class Blocked {
public:
  void start() {
    worker_ = std::thread([this] {
      while (!done_) {
        recv(fd_, nullptr, 0, 0);
      }
    });
  }
  void stop() { done_ = true; } // expect: missing-wait worker_

private:
  int fd_ = -1;
  std::atomic<bool> done_{false};
  std::thread worker_;
};

// The thread may be stuck in code that is not seen.
class Opaque {
public:
  void start() {
    worker_ = std::thread([this] {
      while (!done_) {
        waitForJob();
      }
    });
  }
  void stop() { done_ = true; } // expect: missing-wait worker_

private:
  std::atomic<bool> done_{false};
  std::thread worker_;
};

// The thread would join itself.
class SelfStopping {
public:
  void start() {
    worker_ = std::thread([this] {
      while (!done_) {
        if (++turns_ == 9)
          stop();
      }
    });
  }
  void stop() { done_ = true; } // expect: missing-wait worker_

private:
  int turns_ = 0;
  std::atomic<bool> done_{false};
  std::thread worker_;
};

// The thread is not always told to stop.
class Sometimes {
public:
  void start() {
    worker_ = std::thread([this] {
      while (!done_) {
        ++turns_;
      }
    });
  }
  void stop(bool now) {
    if (now)
      done_ = true; // expect: missing-wait worker_
  }

private:
  int turns_ = 0;
  std::atomic<bool> done_{false};
  std::thread worker_;
};

// Each copy would close the handle.
class Copyable {
public:
  void open() { sqlite3_open("a.db", &db_); } // expect: missing-stop db_
  ~Copyable() {}

private:
  sqlite3 *db_ = nullptr;
};

// A destructor would take away the move.
class Movable {
public:
  void open() { sqlite3_open("a.db", &db_); } // expect: missing-stop db_
  void work() {}

private:
  sqlite3 *db_ = nullptr;
  std::thread idle_;
};

// Before open(), the handle is garbage.
class Garbage {
public:
  void open() { sqlite3_open("a.db", &db_); } // expect: missing-stop db_
  void close() {}

private:
  sqlite3 *db_;
};

// A failed open leaves the handle dangling.
class Dangling {
public:
  void open() {
    if (sqlite3_open("a.db", &db_) != 0) // expect: missing-stop db_
      sqlite3_close(db_);
  }
  void close() {}

private:
  sqlite3 *db_ = nullptr;
};

// The name means the parameter here.
class Shadowed {
public:
  void open() { sqlite3_open("a.db", &db_); } // expect: missing-stop db_
  void close(int db_) {}

private:
  sqlite3 *db_ = nullptr;
};

// The initialiser list would be out of order.
class Listed {
public:
  Listed()
      : worker_([this](std::stop_token token) {
          while (!token.stop_requested())
            text_ += '.';
        }),
        text_("x") {}
  void work() {}

private:
  std::jthread worker_;
  std::string text_; // expect: shutdown-order text_
};

// The handler would ignore SIGTERM, and the program would never end.
static volatile sig_atomic_t done = 0;
static void finish(int number) { done = number == SIGINT; }

int main() { // expect: missing-shutdown-hook SIGINT
  signal(SIGINT, finish);
  const int fd = socket(AF_INET, SOCK_DGRAM, 0);
  while (!done)
    send(fd, "", 1, 0);
}
