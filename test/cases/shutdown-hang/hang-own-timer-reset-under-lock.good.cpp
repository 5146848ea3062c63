// case: The destructor destroys the home-made timer before it takes the mutex that the callback needs.

#include <atomic>
#include <chrono>
#include <cstdio>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

class Repeater {
public:
  Repeater(std::chrono::milliseconds gap, std::function<void()> action) : action_(std::move(action)) {
    thread_ = std::thread([this, gap] {
      while (!over_) {
        std::this_thread::sleep_for(gap);
        action_();
      }
    });
  }
  ~Repeater() {
    over_ = true;
    thread_.join();
  }

private:
  std::function<void()> action_;
  std::atomic<bool> over_{false};
  std::thread thread_;
};

class DraftJournal {
public:
  explicit DraftJournal(std::FILE *out) : out_(out) {
    autosave_ = std::make_unique<Repeater>(std::chrono::milliseconds(20), [this] { save(); });
  }

  ~DraftJournal() {
    autosave_.reset();
    std::lock_guard<std::mutex> hold(guard_);
    writeOut();
  }

  void type(const std::string &text) {
    std::lock_guard<std::mutex> hold(guard_);
    unsaved_ += text;
  }

private:
  void save() {
    std::lock_guard<std::mutex> hold(guard_);
    writeOut();
  }
  void writeOut() {
    std::fputs(unsaved_.c_str(), out_);
    unsaved_.clear();
  }

  std::FILE *out_;
  std::mutex guard_;
  std::string unsaved_;
  std::unique_ptr<Repeater> autosave_;
};
