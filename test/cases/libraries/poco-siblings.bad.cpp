// case: faults behind the less common calls of one library
#include <Poco/AutoPtr.h>
#include <Poco/Event.h>
#include <Poco/Net/SocketReactor.h>
#include <Poco/NotificationQueue.h>
#include <Poco/Runnable.h>
#include <Poco/Task.h>
#include <Poco/TaskManager.h>
#include <Poco/Thread.h>
#include <Poco/ThreadPool.h>
#include <atomic>

// The event resets itself as it wakes one thread, so the other sleeps on.
namespace auto_reset_event_two_sleepers {
class Crew {
public:
  void start() {
    first_.startFunc([this] { work(); });
    second_.startFunc([this] { work(); });
  }
  void stop() {
    done_ = true;
    ready_.set();
    first_.join(); // expect: shutdown-hang first_
    second_.join(); // expect: shutdown-hang second_
  }

private:
  void work() {
    while (!done_)
      ready_.wait();
  }
  Poco::Event ready_;
  std::atomic<bool> done_{false};
  Poco::Thread first_;
  Poco::Thread second_;
};
}

// The worker blocks on an empty notification queue, and stop() does not wake it.
namespace notification_queue {
class Spool : public Poco::Runnable {
public:
  void start() { thread_.start(*this); }
  void stop() {
    done_ = true;
    thread_.join(); // expect: shutdown-hang thread_
  }
  void run() override {
    while (!done_) {
      Poco::AutoPtr<Poco::Notification> job(jobs_.waitDequeueNotification());
      ++handled_;
    }
  }

private:
  Poco::NotificationQueue jobs_;
  long handled_ = 0;
  std::atomic<bool> done_{false};
  Poco::Thread thread_;
};
}

// The thread runs a socket reactor, and stop() joins without stopping the reactor.
namespace reactor_never_stopped {
class Gateway {
public:
  void start() { thread_.start(reactor_); }
  void stop() { thread_.join(); } // expect: shutdown-hang thread_

private:
  Poco::Net::SocketReactor reactor_;
  Poco::Thread thread_;
};
}

// The task is cancelled but never awaited, and it uses its owner.
namespace task_manager_no_join {
class Indexer {
public:
  void start() { tasks_.start(new Scan(*this)); }
  void stop() { tasks_.cancelAll(); } // expect: missing-wait tasks_

private:
  struct Scan : Poco::Task {
    explicit Scan(Indexer &owner) : Poco::Task("scan"), owner(owner) {}
    void runTask() override {
      while (!isCancelled())
        ++owner.files_;
    }
    Indexer &owner;
  };
  long files_ = 0;
  Poco::TaskManager tasks_{Poco::ThreadPool::defaultPool()};
};
}
