// case: the service dies before the shared pool, but its destructor waits until each task that holds its this pointer has finished

#include <asio/post.hpp>
#include <asio/thread_pool.hpp>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

class ThumbnailService {
public:
  explicit ThumbnailService(asio::thread_pool &pool) : pool_(pool) {}
  ~ThumbnailService() {
    std::unique_lock lock(mutex_);
    idle_.wait(lock, [this] { return inFlight_ == 0; });
  }

  void resize(long image) {
    asio::post(pool_, [this, image, ticket = admit()] {
      std::this_thread::sleep_for(std::chrono::milliseconds(30));
      std::lock_guard lock(mutex_);
      done_.push_back(image);
    });
  }

private:
  // The count drops when the task, and with it the last copy of its ticket, is destroyed.
  std::shared_ptr<void> admit() {
    {
      std::lock_guard lock(mutex_);
      ++inFlight_;
    }
    return std::shared_ptr<void>(nullptr, [this](void *) {
      std::lock_guard lock(mutex_);
      if (--inFlight_ == 0)
        idle_.notify_all();
    });
  }

  asio::thread_pool &pool_;
  std::mutex mutex_;
  std::condition_variable idle_;
  int inFlight_ = 0;
  std::vector<long> done_;
};

static std::atomic<bool> stopRequested{false};
static void onStopSignal(int) { stopRequested = true; }

int main() {
  std::signal(SIGINT, onStopSignal);
  std::signal(SIGTERM, onStopSignal);
  asio::thread_pool pool(4);
  {
    ThumbnailService thumbnails(pool);
    for (long image = 1; !stopRequested; ++image) {
      thumbnails.resize(image);
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
  }
  pool.join();
  return 0;
}
