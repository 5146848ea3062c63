// case: each exit comes before the start, after a start that failed, in a forked child, or destroys nothing
#include <atomic>
#include <cstdlib>
#include <string>
#include <thread>
#include <unistd.h>

static std::string banner = "spooler";

class Spooler {
public:
  ~Spooler() {
    done_ = true;
    if (thread_.joinable())
      thread_.join();
  }
  bool start(const char *queue) {
    if (access(queue, R_OK) != 0)
      return false;
    thread_ = std::thread([this] {
      while (!done_)
        length_ = banner.size();
    });
    return true;
  }

private:
  std::atomic<bool> done_{false};
  size_t length_ = 0;
  std::thread thread_;
};

int main(int argc, char **argv) {
  if (argc < 2)
    std::exit(2);
  Spooler spooler;
  if (!spooler.start(argv[1]))
    std::exit(1);
  if (fork() == 0)
    std::exit(0);
  if (argc > 2)
    _exit(3);
}
