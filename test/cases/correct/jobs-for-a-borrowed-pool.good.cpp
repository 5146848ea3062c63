// case: the threads that a borrowed pool starts for a job are the pool's to join
#include <functional>
#include <thread>
#include <vector>

class Pool {
public:
  void run(std::function<void()> job) { threads_.emplace_back(std::move(job)); }
  ~Pool() {
    for (std::thread &each : threads_)
      each.join();
  }

private:
  std::vector<std::thread> threads_;
};

class Executor {
public:
  explicit Executor(Pool &pool) : pool_(pool) {}
  void submit() {
    pool_.get().run([this] { ++done_; });
  }

private:
  std::reference_wrapper<Pool> pool_;
  int done_ = 0;
};
