// case: fatal() stops and joins the writer thread before it calls std::exit

#include <atomic>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

static std::mutex backlogLock;
static std::vector<std::string> backlog;

static void flushBacklog() {
  std::lock_guard<std::mutex> lock(backlogLock);
  for (const std::string &line : backlog)
    std::puts(line.c_str());
  backlog.assign(1, "-- mark --");
}

class LogWriter {
public:
  LogWriter() {
    thread_ = std::thread([this] {
      while (!done_) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        flushBacklog();
      }
    });
  }
  ~LogWriter() { stop(); }
  void stop() {
    done_ = true;
    if (thread_.joinable())
      thread_.join();
  }
  void add(std::string line) {
    std::lock_guard<std::mutex> lock(backlogLock);
    backlog.push_back(std::move(line));
  }

private:
  std::atomic<bool> done_{false};
  std::thread thread_;
};

[[noreturn]] static void fatal(LogWriter &writer, const char *reason) {
  writer.add(reason);
  writer.stop();
  flushBacklog();
  std::exit(4);
}

static void loadLevel(LogWriter &writer, int number) {
  if (number > 3)
    fatal(writer, "no such level");
  writer.add("level loaded");
}

int main() {
  LogWriter writer;
  loadLevel(writer, 1);
  loadLevel(writer, 7);
}
