// case: stops that do not wait, a session closed under its timer, and a main that installs no handler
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
    session_.close(); // expect: shutdown-order session_
    timer_.stop();
  }
  void sweep(Poco::Timer&) { session_.commit(); }
  Poco::Data::Session session_{"SQLite", "jobs.db"};
  Poco::Timer timer_{0, 1000};
};

// Only cancel(true) waits.
struct Reminder {
  void start() {
    timer_.schedule(new Poco::Util::TimerTaskAdapter<Reminder>(*this, &Reminder::remind), 0, 1000);
  }
  void stop() { timer_.cancel(); }
  void remind(Poco::Util::TimerTask&) { text_.append("due"); }
  Poco::Util::Timer timer_;
  std::string text_; // expect: shutdown-order text_
};

struct Worker : Poco::Runnable {
  void start() { thread_.start(*this); }
  void stop() {
    done_ = true; // expect: missing-wait thread_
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
    activity_.wait(); // expect: shutdown-hang activity_
  }
  void scan() {
    for (;;) Poco::Thread::sleep(10);
  }
  Poco::Activity<Scanner> activity_{this, &Scanner::scan};
};

struct Front {
  explicit Front(Poco::Net::TCPServerConnectionFactory::Ptr factory) : server_(factory) {}
  void start() {
    server_.start(); // expect: missing-stop server_
  }
  void stop() {}
  Poco::Net::TCPServer server_;
};

struct Daemon : Poco::Util::ServerApplication {
  int main(const std::vector<std::string>&) override {
    Worker worker;
    worker.start();
    for (;;) Poco::Thread::sleep(1000);
    worker.stop();
    return 0;
  }
};

int main(int argc, char** argv) { // expect: missing-shutdown-hook main
  Daemon daemon;
  return daemon.run(argc, argv);
}
