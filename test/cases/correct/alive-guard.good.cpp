// case: the task tests a shared alive flag under its lock
#include <condition_variable>
#include <mutex>
#include <thread>
#include <deque>
#include <memory>
#include <functional>
#include <string>
#include <unistd.h>

template <class T> class Queue {
public:
  void push(T v) {
    std::lock_guard<std::mutex> l(m);
    q.push_back(std::move(v));
    c.notify_one();
  }

  T pop() {
    std::unique_lock<std::mutex> l(m);
    while (q.empty())
      c.wait(l);
    T v = std::move(q.front());
    q.pop_front();
    return v;
  }

private:
  std::mutex m;
  std::condition_variable c;
  std::deque<T> q;
};

struct Exec {
  Exec()
      : t([this] {
          while (auto f = q.pop())
            f();
        }) {}

  ~Exec() {
    q.push(nullptr);
    t.join();
  }

  Queue<std::function<void()>> q;
  std::thread t;
};

struct View {
  struct Guard {
    std::mutex m;
    bool alive = true;
  };

  ~View() {
    std::lock_guard<std::mutex> l(g->m);
    g->alive = false;
  }

  void refresh(Exec &e) {
    auto k = g;
    e.q.push([this, k] {
      std::lock_guard<std::mutex> l(k->m);
      if (k->alive)
        s += "x";
    });
  }

  std::string s;
  std::shared_ptr<Guard> g = std::make_shared<Guard>();
};

int main() {
  Exec e;
  View v;
  v.refresh(e);
}
