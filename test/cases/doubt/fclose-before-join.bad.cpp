// case: stop() closes the trace file before it joins the thread that writes to it

#include <atomic>
#include <chrono>
#include <cstdio>
#include <thread>

class TraceRecorder {
public:
  ~TraceRecorder() { stop(); }

  bool start(const char *path) {
    trace_ = std::fopen(path, "w");
    if (!trace_)
      return false;
    recording_ = true;
    writer_ = std::thread(&TraceRecorder::record, this);
    return true;
  }

  void stop() {
    if (!recording_.exchange(false))
      return;
    std::fclose(trace_); // expect: shutdown-order trace_
    writer_.join();
  }

private:
  void record() {
    for (long sequence = 0; recording_; ++sequence) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
      std::fprintf(trace_, "span %ld\n", sequence);
    }
    std::fputs("end of trace\n", trace_);
  }

  std::FILE *trace_ = nullptr;
  std::atomic<bool> recording_{false};
  std::thread writer_;
};
