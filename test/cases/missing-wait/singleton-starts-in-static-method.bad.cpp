// case: a singleton's static method starts a thread on the one object, which its destructor lets go of
#include <atomic>
#include <memory>
#include <thread>

class Settings {
public:
  static Settings &instance() {
    static Settings only;
    return only;
  }
  static void watch() {
    Settings &settings = instance();
    settings.watcher_ = std::make_unique<std::thread>(&Settings::poll, &settings);
  }

private:
  ~Settings() {
    if (watcher_) watcher_->detach(); // expect: missing-wait 'watcher_'
  }
  void poll() {
    for (;;) ++reloads_;
  }

  std::atomic<int> reloads_{0};
  std::unique_ptr<std::thread> watcher_;
};
