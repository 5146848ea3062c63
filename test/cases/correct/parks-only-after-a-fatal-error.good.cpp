// case: the endless loop is entered only once the process is crashing
#include <atomic>
#include <chrono>
#include <thread>

class Journal {
public:
  Journal() : writer_([this] { write(); }) {}
  ~Journal() {
    next_ = Close;
    writer_.join();
  }
  void crash() { next_ = Crash; }

private:
  void write() {
    int kind = Line;
    while (kind != Close) {
      kind = next_.load() & 3;
      if (kind == Line)
        ++lines_;
      else if (kind != Close)
        park();
    }
  }
  void park() {
    lines_ = 0;
    while (true)
      std::this_thread::sleep_for(std::chrono::hours(1));
  }

  enum { Line, Close, Crash };
  std::atomic<int> next_{Line};
  int lines_ = 0;
  std::thread writer_;
};
