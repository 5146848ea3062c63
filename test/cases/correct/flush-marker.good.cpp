// case: a marker task is awaited before the close
// pkg: sqlite3
#include <condition_variable>
#include <mutex>
#include <thread>
#include <deque>
#include <functional>
#include <future>
#include <unistd.h>
#include <sqlite3.h>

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

struct Store {
  Store()
      : t([this] {
          while (auto f = q.pop())
            f();
        }) {
    sqlite3_open("a", &db);
  }

  void put() {
    q.push([this] { sqlite3_exec(db, "select 1", 0, 0, 0); });
  }

  ~Store() {
    std::promise<void> p;
    auto f = p.get_future();
    q.push([&p] { p.set_value(); });
    f.wait();
    sqlite3_close(db);
    q.push(nullptr);
    t.join();
  }

  Queue<std::function<void()>> q;
  sqlite3 *db;
  std::thread t;
};
