// case: main stops its Thread subclass and deletes it without the join

#include <atomic>
#include <chrono>
#include <csignal>
#include <pthread.h>
#include <thread>
#include <unistd.h>
#include <vector>

class Thread {
public:
  virtual ~Thread() = default;
  bool start() {
    started_ = pthread_create(&id_, nullptr, &Thread::entry, this) == 0;
    return started_;
  }
  void stop() { stopped_ = true; }
  void join() {
    if (started_)
      pthread_join(id_, nullptr);
    started_ = false;
  }

protected:
  virtual void run() = 0;
  bool isRunning() const { return !stopped_; }

private:
  static void *entry(void *self) {
    static_cast<Thread *>(self)->run();
    return nullptr;
  }
  pthread_t id_{};
  bool started_ = false;
  std::atomic<bool> stopped_{false};
};

class MeterPoller : public Thread {
  void run() override {
    while (isRunning()) {
      ::usleep(200);
      readings_.push_back(230);
    }
  }
  std::vector<int> readings_;
};

static std::atomic<bool> stopRequested{false};
static void onStopSignal(int) { stopRequested = true; }

int main() {
  std::signal(SIGINT, onStopSignal);
  std::signal(SIGTERM, onStopSignal);
  MeterPoller *poller = new MeterPoller;
  poller->start();
  while (!stopRequested)
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  poller->stop(); // expect: missing-wait 'poller'
  delete poller;
  return 0;
}
