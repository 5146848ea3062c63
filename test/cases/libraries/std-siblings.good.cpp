// case: correct uses of the less common calls of one library
// std: c++20
#include <algorithm>
#include <atomic>
#include <future>
#include <string>
#include <thread>
#include <vector>

// A deferred future runs only inside get(), so nothing is in flight when the members are destroyed.
namespace deferred_async {
class Banner {
public:
  Banner() { text_ = std::async(std::launch::deferred, [this] { return "hello " + name_; }).share(); }
  const std::string &text() const { return text_.get(); }

private:
  std::shared_future<std::string> text_;
  std::string name_ = "world";
};
}

// The detached thread runs a packaged task, whose future stop() waits for.
namespace packaged_task_future {
class Sampler {
public:
  void start() {
    std::packaged_task<void()> task([this] { while (!done_) ++samples_; });
    ended_ = task.get_future();
    std::thread(std::move(task)).detach();
  }
  void stop() {
    done_ = true;
    ended_.wait();
  }

private:
  std::atomic<bool> done_{false};
  long samples_ = 0;
  std::future<void> ended_;
};
}

// Every worker is joined through ranges::for_each.
namespace ranges_join {
class Crew {
public:
  void start() {
    for (int i = 0; i < 4; ++i)
      workers_.emplace_back([this] { while (!done_) ++turns_; });
  }
  void stop() {
    done_ = true;
    std::ranges::for_each(workers_, &std::thread::join);
  }

private:
  std::atomic<bool> done_{false};
  std::atomic<long> turns_{0};
  std::vector<std::thread> workers_;
};
}

// Every worker is joined by a lambda that ranges::for_each calls.
namespace ranges_lambda_join {
class Crew {
public:
  void start() {
    for (int i = 0; i < 4; ++i)
      workers_.emplace_back([this] { while (!done_) ++turns_; });
  }
  void stop() {
    done_ = true;
    std::ranges::for_each(workers_, [](std::thread &worker) { worker.join(); });
  }

private:
  std::atomic<bool> done_{false};
  std::atomic<long> turns_{0};
  std::vector<std::thread> workers_;
};
}
