// case: the pool tells its workers to finish, then detaches them
#include <condition_variable>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <queue>
#include <thread>
#include <vector>

class TaskPool {
public:
  explicit TaskPool(unsigned n) {
    for (unsigned i = 0; i < n; ++i)
      workers_.emplace_back([this] { drain(); });
  }

  ~TaskPool() {
    {
      std::scoped_lock l(m_);
      finishing_ = true;
    }
    wake_.notify_all();
    for (auto &w : workers_)
      w.detach(); // do not hold up the caller // expect: missing-wait 'workers_'
  }

  std::future<int> submit(std::function<int()> f) {
    auto task = std::make_shared<std::packaged_task<int()>>(std::move(f));
    auto result = task->get_future();
    {
      std::scoped_lock l(m_);
      tasks_.push([task] { (*task)(); });
    }
    wake_.notify_one();
    return result;
  }

private:
  void drain() {
    for (;;) {
      std::function<void()> job;
      {
        std::unique_lock l(m_);
        wake_.wait(l, [&] { return finishing_ || !tasks_.empty(); });
        if (tasks_.empty()) return;
        job = std::move(tasks_.front());
        tasks_.pop();
      }
      job();
    }
  }
  std::mutex m_;
  std::condition_variable wake_;
  std::queue<std::function<void()>> tasks_;
  bool finishing_ = false;
  std::vector<std::thread> workers_;
};
