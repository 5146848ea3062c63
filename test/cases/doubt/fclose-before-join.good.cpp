// case: stop() joins the writing thread and then closes the trace file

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
    writer_.join();
    std::fclose(trace_);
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
