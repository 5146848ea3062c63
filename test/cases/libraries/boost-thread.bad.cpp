// case: an interrupt is not awaited, or meets no interruption point
#include <boost/thread/thread.hpp>
#include <thread>

struct Crew {
  void start() {
    threads_.create_thread([this] {
      for (;;) {
        ++turns_;
        boost::this_thread::interruption_point();
      }
    });
  }
  void stop() {
    threads_.interrupt_all(); // expect: missing-wait threads_
  }
  int turns_ = 0;
  boost::thread_group threads_;
};

struct Sleeper {
  void start() {
    thread_ = boost::thread([this] { loop(); });
  }
  void loop() {
    for (;;) std::this_thread::sleep_for(std::chrono::seconds(1));
  }
  void stop() {
    thread_.interrupt();
    thread_.join(); // expect: shutdown-hang thread_
  }
  boost::thread thread_;
};
