// case: main frees the tile loader, which joins its thread, before the global logger is destroyed

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

class Logger {
public:
  void debug(const char *text) {
    std::lock_guard<std::mutex> lock(mutex_);
    lines_->emplace_back(text);
  }

private:
  std::mutex mutex_;
  std::unique_ptr<std::vector<std::string>> lines_ = std::make_unique<std::vector<std::string>>();
};

Logger logger;

class TileLoader {
public:
  static void initInstance() {
    if (!instance_)
      instance_ = new TileLoader;
  }
  static void freeInstance() {
    delete instance_;
    instance_ = nullptr;
  }

private:
  TileLoader() : thread_([this] { load(); }) {}
  ~TileLoader() {
    done_ = true;
    thread_.join();
  }
  void load() {
    while (!done_) {
      logger.debug("tile loaded");
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
  }

  static inline TileLoader *instance_ = nullptr;
  std::atomic<bool> done_{false};
  std::thread thread_;
};

int main() {
  TileLoader::initInstance();
  std::this_thread::sleep_for(std::chrono::milliseconds(30));
  TileLoader::freeInstance();
}
