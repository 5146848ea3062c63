// case: the logger is given another file under its lock before the close
#include <atomic>
#include <mutex>
#include <thread>
#include <unistd.h>
#include <cstdio>

class Log {
public:
  Log()
      : t([this] {
          while (!quit) {
            std::lock_guard<std::mutex> l(m);
            if (out)
              fputs("x", out);
          }
        }) {}

  ~Log() {
    quit = true;
    t.join();
  }

  void setOutput(FILE *f) {
    std::lock_guard<std::mutex> l(m);
    out = f;
  }

  FILE *out = 0;
  std::mutex m;
  std::atomic<bool> quit{false};
  std::thread t;
};

int main() {
  Log l;
  FILE *f = fopen("a", "w");
  if (!f)
    return 1;
  l.setOutput(f);
  l.setOutput(stderr);
  fclose(f);
}
