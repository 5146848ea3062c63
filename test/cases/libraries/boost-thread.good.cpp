// case: interrupted threads reach an interruption point and are joined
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
    threads_.interrupt_all();
    threads_.join_all();
  }
  int turns_ = 0;
  boost::thread_group threads_;
};

struct Sleeper {
  void start() {
    thread_ = boost::thread([this] { loop(); });
  }
  void loop() {
    for (;;) boost::this_thread::sleep_for(boost::chrono::seconds(1));
  }
  void stop() {
    thread_.interrupt();
    thread_.join();
  }
  boost::thread thread_;
};
