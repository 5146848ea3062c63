// case: the handler announces the signal with write(2), which is safe there

#include <cerrno>
#include <csignal>
#include <iostream>
#include <sstream>
#include <unistd.h>
#include <vector>

class LogLine {
public:
  explicit LogLine(const char *tag) { text_ << '[' << tag << "] "; }
  ~LogLine() { std::cerr << text_.str() << '\n'; }
  template <class T> LogLine &operator<<(const T &value) {
    text_ << value;
    return *this;
  }

private:
  std::ostringstream text_;
};

#define LOG LogLine("traffic")

class TrafficDemo {
public:
  static void trapSignals() {
    std::signal(SIGINT, onTerminate);
    std::signal(SIGTERM, onTerminate);
  }
  void run() {
    while (!terminated_) {
      std::vector<char> buffer(8192);
      sent_ += buffer.size();
      usleep(1000);
    }
    LOG << "sent " << sent_ << " bytes";
  }

private:
  static void onTerminate(int) {
    int saved = errno;
    static const char notice[] = "[traffic] asked to terminate, finishing the round\n";
    [[maybe_unused]] ssize_t written = write(STDERR_FILENO, notice, sizeof notice - 1);
    terminated_ = 1;
    errno = saved;
  }

  static inline volatile std::sig_atomic_t terminated_ = 0;
  size_t sent_ = 0;
};

int main() {
  TrafficDemo::trapSignals();
  TrafficDemo demo;
  demo.run();
}
