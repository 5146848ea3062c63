// case: threads spliced out and joined
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdint.h>
#include <unistd.h>
#include <thread>
#include <mutex>
#include <atomic>
#include <list>
#include <algorithm>

class C {
  std::mutex m_;
  std::atomic<bool> q_{false};
  std::list<std::thread> ts_;

public:
  void add() {
    std::lock_guard l(m_);
    ts_.emplace_back([this] {
      while (!q_)
        usleep(1);
    });
  }

  ~C() {
    q_ = true;
    std::list<std::thread> d;
    {
      std::lock_guard l(m_);
      d.splice(d.end(), ts_);
    }
    for (auto &t : d)
      t.join();
  }
};
