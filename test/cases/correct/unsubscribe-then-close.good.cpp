// case: unsubscribe takes the dispatch lock, so no callback runs after it
// pkg: sqlite3
#include <atomic>
#include <mutex>
#include <thread>
#include <map>
#include <functional>
#include <unistd.h>
#include <sqlite3.h>

class Bus {
public:
  Bus()
      : t([this] {
          while (!quit) {
            std::lock_guard<std::mutex> l(m);
            for (auto &e : s)
              e.second();
          }
        }) {}

  ~Bus() {
    quit = true;
    t.join();
  }

  int subscribe(std::function<void()> f) {
    std::lock_guard<std::mutex> l(m);
    s[++n] = f;
    return n;
  }

  void unsubscribe(int i) {
    std::lock_guard<std::mutex> l(m);
    s.erase(i);
  }

  int n = 0;
  std::map<int, std::function<void()>> s;
  std::mutex m;
  std::atomic<bool> quit{false};
  std::thread t;
};

struct Rec {
  Rec(Bus &x) : b(x) {
    sqlite3_open("a", &db);
    id = b.subscribe([this] { sqlite3_exec(db, "select 1", 0, 0, 0); });
  }

  ~Rec() {
    b.unsubscribe(id);
    sqlite3_close(db);
  }

  Bus &b;
  int id;
  sqlite3 *db;
};

int main() {
  Bus b;
  Rec r(b);
}
