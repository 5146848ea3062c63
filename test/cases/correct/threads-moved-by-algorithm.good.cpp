// case: threads moved out with an inserter
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdint.h>
#include <unistd.h>
#include <thread>
#include <mutex>
#include <atomic>
#include <vector>
#include <utility>
#include <algorithm>

class B {
  std::mutex m_;
  std::atomic<bool> q_{false};
  std::vector<std::thread> ts_;

public:
  void add() {
    std::lock_guard l(m_);
    ts_.emplace_back([this] {
      while (!q_)
        usleep(1);
    });
  }

  ~B() {
    q_ = true;
    std::vector<std::thread> d;
    {
      std::lock_guard l(m_);
      std::move(ts_.begin(), ts_.end(), std::back_inserter(d));
      ts_.clear();
    }
    for (auto &t : d)
      t.join();
  }
};
