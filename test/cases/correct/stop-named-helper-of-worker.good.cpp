// case: only the writer thread calls stopSegment(); the destructor joins before it closes the file
#include <atomic>
#include <cstdio>
#include <thread>

class Recorder {
public:
  void start() { writer_ = std::thread(&Recorder::write, this); }

  ~Recorder() {
    done_ = true;
    if (writer_.joinable()) writer_.join();
    if (out_) std::fclose(out_);
  }

  void stopSegment() {
    if (out_) std::fclose(out_);
    out_ = nullptr;
  }

private:
  void write() {
    while (!done_) {
      out_ = std::fopen("segment.log", "a");
      if (out_) std::fputs("tick\n", out_);
      stopSegment();
    }
  }

  std::atomic<bool> done_{false};
  std::FILE *out_ = nullptr;
  std::thread writer_;
};
