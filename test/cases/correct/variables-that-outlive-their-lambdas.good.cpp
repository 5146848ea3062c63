// case: work runs lambdas that refer to local variables, and each function waits, or has lent nothing of its own
// pkg: Qt6Core
// std: c++20
#include <QObject>
#include <QThread>
#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/steady_timer.hpp>
#include <asio/thread_pool.hpp>
#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <latch>
#include <mutex>
#include <pthread.h>
#include <thread>
#include <vector>

void awaitElsewhere(std::atomic<bool> &done);

class Indexer {
public:
  ~Indexer() { pool_.join(); }

  int byPromise() {
    std::promise<int> answer;
    asio::post(pool_, [&] { answer.set_value(7); });
    return answer.get_future().get();
  }
  int byLatch() {
    std::latch done(2);
    std::atomic<int> sum{0};
    for (int part = 0; part < 2; ++part)
      asio::post(pool_, [&, part] {
        sum += part;
        done.count_down();
      });
    done.wait();
    return sum;
  }
  void bySpinning() {
    std::atomic<bool> done{false};
    asio::post(pool_, [&] { done = true; });
    while (!done)
      std::this_thread::yield();
  }
  void byBarrier() {
    pthread_barrier_t both;
    pthread_barrier_init(&both, nullptr, 2);
    asio::post(pool_, [&] { pthread_barrier_wait(&both); });
    pthread_barrier_wait(&both);
  }
  void byUnseenCode() {
    std::atomic<bool> done{false};
    asio::post(pool_, [&] { done = true; });
    awaitElsewhere(done);
  }
  void byCopy(int page) {
    asio::post(pool_, [this, page] { last_ = page; });
  }
  void ofTheCaller(std::atomic<int> &counter) {
    asio::post(pool_, [&] { ++counter; });
  }
  void ofAMember() {
    std::atomic<int> &last = last_;
    asio::post(pool_, [&] { last = 0; });
  }
  void withinTheTask() {
    asio::post(pool_, [this] {
      int seen = 0;
      const auto visit = [&] { ++seen; };
      visit();
      last_ = seen;
    });
  }
  void withEveryWait(int parts) {
    std::vector<int> sizes(parts);
    std::vector<std::future<void>> pending;
    for (int part = 0; part < parts; ++part) {
      auto task = std::make_shared<std::packaged_task<void()>>([&sizes, part] { sizes[part] = 1; });
      pending.push_back(task->get_future());
      asio::post(pool_, [task] { (*task)(); });
    }
    for (auto &future : pending)
      future.get();
  }

private:
  std::atomic<int> last_{0};
  asio::thread_pool pool_{2};
};

class Serial {
public:
  Serial() : worker_([this] { serve(); }) {}
  ~Serial() {
    runAndWait([this] { open_ = false; });
    worker_.join();
  }
  int ask() {
    int answer = 0;
    runAndWait([&] { answer = 7; });
    return answer;
  }

private:
  void runAndWait(std::function<void()> job) {
    std::unique_lock lock(mutex_);
    jobs_.push_back(std::move(job));
    changed_.notify_all();
    changed_.wait(lock, [this] { return jobs_.empty(); });
  }
  void serve() {
    std::unique_lock lock(mutex_);
    while (open_) {
      changed_.wait(lock, [this] { return !jobs_.empty(); });
      jobs_.front()();
      jobs_.pop_front();
      changed_.notify_all();
    }
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> jobs_;
  bool open_ = true;
  std::thread worker_;
};

class Prober {
public:
  bool expires() {
    bool expired = false;
    timer_.expires_after(std::chrono::seconds(1));
    timer_.async_wait([&](asio::error_code failed) { expired = !failed; });
    loop_.run();
    return expired;
  }

private:
  asio::io_context loop_;
  asio::steady_timer timer_{loop_};
};

class Renderer {
public:
  Renderer() {
    canvas_.moveToThread(&thread_);
    thread_.start();
  }
  ~Renderer() {
    thread_.quit();
    thread_.wait();
  }
  int width() {
    int found = 0;
    QMetaObject::invokeMethod(&canvas_, [&] { found = 640; }, Qt::BlockingQueuedConnection);
    return found;
  }

private:
  QThread thread_;
  QObject canvas_;
};
