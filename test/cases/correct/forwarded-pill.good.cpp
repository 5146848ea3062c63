// case: the middle stage forwards the end mark
#include <condition_variable>
#include <mutex>
#include <thread>
#include <deque>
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

struct Pipe {
  Pipe() {
    b = std::thread([this] {
      int v;
      do {
        v = q1.pop();
        q2.push(v);
      } while (v >= 0);
    });
    c = std::thread([this] {
      while (q2.pop() != -1) {
      }
    });
  }

  ~Pipe() {
    q1.push(-1);
    b.join();
    c.join();
  }

  Queue<int> q1, q2;
  std::thread b, c;
};
