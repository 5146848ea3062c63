// case: stop() sets the event

#include <Poco/Event.h>
#include <Poco/Thread.h>
#include <atomic>

class Rotator : public Poco::Runnable {
public:
  void start() { thread_.start(*this); }
  void rotate() { kick_.set(); }
  void stop() {
    done_ = true;
    kick_.set();
    thread_.join();
  }
  void run() override { while (!done_) { kick_.wait(); ++files_; } }
private:
  std::atomic<bool> done_{false};
  int files_ = 0;
  Poco::Event kick_;
  Poco::Thread thread_;
};
