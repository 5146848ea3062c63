// case: the handler only sets the flag, and main logs
#include <csignal>
#include <mutex>
#include <unistd.h>

static std::mutex log_mutex;
static volatile std::sig_atomic_t stopping;

class Line {
public:
  ~Line() {
    const std::lock_guard<std::mutex> hold(log_mutex);
    write(2, text_, 8);
  }
  Line &operator<<(const char *text) {
    text_ = text;
    return *this;
  }

private:
  const char *text_ = "";
};

static void onSignal(int) {
  stopping = 1;
}

int main() {
  std::signal(SIGTERM, onSignal);
  while (!stopping)
    Line() << "working\n";
  Line() << "stopping";
}
