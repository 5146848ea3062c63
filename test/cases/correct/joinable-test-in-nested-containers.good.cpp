// case: every join is guarded by joinable(), so a second pass does nothing
#include <atomic>
#include <map>
#include <memory>
#include <thread>
#include <vector>

class Crew {
  std::map<int, std::thread *> hands_;
  std::atomic<bool> on_{true};

public:
  Crew() {
    std::thread *t = new std::thread([this] {
      while (on_)
        std::this_thread::yield();
    });
    hands_[1] = t;
  }

  void await() {
    on_ = false;
    for (auto &h : hands_)
      if (h.second->joinable())
        h.second->join();
  }

  ~Crew() {
    await();
    for (auto &h : hands_)
      delete h.second;
  }
};

class Yard {
  std::vector<std::shared_ptr<Crew>> crews_;

public:
  Yard(int n) {
    for (int i = 0; i < n; ++i)
      crews_.emplace_back(new Crew);
  }

  void wait() {
    for (auto &c : crews_)
      c->await();
  }

  ~Yard() {}
};
