// case: the handler only exits, so the segment being recorded is cut
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <pthread.h>
#include <semaphore.h>
#include <unistd.h>

class Thread {
public:
  virtual ~Thread() {}
  bool launch() {
    if (m_live) return false;
    m_quit = false;
    m_live = pthread_create(&m_tid, nullptr, &Thread::trampoline, this) == 0;
    return m_live;
  }
  void requestExit() { m_quit = true; }
  void waitForExit() {
    if (!m_live) return;
    pthread_join(m_tid, nullptr);
    m_live = false;
  }

protected:
  virtual void entry() = 0;
  bool exitPending() const { return m_quit; }

private:
  static void *trampoline(void *arg) {
    static_cast<Thread *>(arg)->entry();
    return nullptr;
  }
  pthread_t m_tid{};
  bool m_live = false;
  std::atomic<bool> m_quit{false};
};

class SegmentWriter final : public Thread {
  void entry() override {
    std::ofstream out("segment.ts");
    while (!exitPending()) {
      out << "frame";
      usleep(40000);
    }
    out << "trailer";
  }
};

static sem_t g_done;
extern "C" void onTerminate(int) {
  _exit(0);
}

int main() { // expect: missing-shutdown-hook SIGTERM
  sem_init(&g_done, 0, 0);
  signal(SIGTERM, onTerminate);
  signal(SIGINT, onTerminate);
  auto writer = std::make_unique<SegmentWriter>();
  writer->launch();
  while (sem_wait(&g_done) != 0) {}
  writer->requestExit();
  writer->waitForExit();
}
