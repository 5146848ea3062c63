// case: each stop waits, the session closes last, and main awaits the termination request
#include <Poco/Activity.h>
#include <Poco/Data/Session.h>
#include <Poco/Net/TCPServer.h>
#include <Poco/Thread.h>
#include <Poco/Timer.h>
#include <Poco/Util/ServerApplication.h>
#include <Poco/Util/Timer.h>
#include <Poco/Util/TimerTaskAdapter.h>
#include <atomic>

struct Sweeper {
  void start() { timer_.start(Poco::TimerCallback<Sweeper>(*this, &Sweeper::sweep)); }
  void stop() {
    timer_.stop();
    session_.close();
  }
  void sweep(Poco::Timer&) { session_.commit(); }
  Poco::Data::Session session_{"SQLite", "jobs.db"};
  Poco::Timer timer_{0, 1000};
};

struct Reminder {
  void start() {
    Poco::Util::TimerTask::Ptr task = new Poco::Util::TimerTaskAdapter<Reminder>(*this, &Reminder::remind);
    timer_.schedule(task, 0, 1000);
  }
  void stop() { timer_.cancel(true); }
  void remind(Poco::Util::TimerTask&) { text_.append("due"); }
  std::string text_;
  Poco::Util::Timer timer_;
};

struct Worker : Poco::Runnable {
  void start() { thread_.start(*this); }
  void stop() {
    done_ = true;
    thread_.join();
  }
  void run() override {
    while (!done_) Poco::Thread::sleep(10);
  }
  std::atomic<bool> done_{false};
  Poco::Thread thread_;
};

struct Scanner {
  void start() { activity_.start(); }
  void stop() {
    activity_.stop();
    activity_.wait();
  }
  void scan() {
    while (!activity_.isStopped()) Poco::Thread::sleep(10);
  }
  Poco::Activity<Scanner> activity_{this, &Scanner::scan};
};

struct Front {
  explicit Front(Poco::Net::TCPServerConnectionFactory::Ptr factory) : server_(factory) {}
  void start() { server_.start(); }
  void stop() { server_.stop(); }
  Poco::Net::TCPServer server_;
};

struct Daemon : Poco::Util::ServerApplication {
  int main(const std::vector<std::string>&) override {
    Worker worker;
    worker.start();
    waitForTerminationRequest();
    worker.stop();
    return 0;
  }
};

int main(int argc, char** argv) {
  Daemon daemon;
  return daemon.run(argc, argv);
}
