// case: journal::shutdown() ends and joins the flush thread before it closes the file

#include <atomic>
#include <chrono>
#include <cstdio>
#include <mutex>
#include <thread>

namespace journal {
static std::mutex guard;
static std::FILE *sink = nullptr;
static std::thread *flusher = nullptr;
static std::atomic<int> passes{0};
static std::atomic<bool> leaving{false};

static void flush() {
  std::lock_guard<std::mutex> lock(guard);
  ++passes;
  if (sink)
    std::fflush(sink);
}

void init(std::chrono::milliseconds period) {
  sink = std::tmpfile();
  flusher = new std::thread([period] {
    while (!leaving) {
      flush();
      std::this_thread::sleep_for(period);
    }
  });
}

void note(const char *text) {
  std::lock_guard<std::mutex> lock(guard);
  if (sink)
    std::fputs(text, sink);
}

void shutdown() {
  leaving = true;
  if (flusher) {
    flusher->join();
    delete flusher;
    flusher = nullptr;
  }
  std::lock_guard<std::mutex> lock(guard);
  if (sink)
    std::fclose(sink);
  sink = nullptr;
}
} // namespace journal

int main() {
  journal::init(std::chrono::milliseconds(5));
  journal::note("doors locked\n");
  journal::shutdown();
  int before = journal::passes;
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
  return journal::passes == before ? 0 : 1;
}
