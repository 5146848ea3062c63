// case: they are told first, then each is awaited
#include <atomic>
#include <vector>
#include <pthread.h>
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

class SliceWorker : public Thread {
public:
  explicit SliceWorker(int rows) : rows_(rows) {}

private:
  void entry() override {
    while (!exitPending()) {
      for (int &row : rows_) row ^= 1;
      usleep(500);
    }
  }
  std::vector<int> rows_;
};

class Decoder {
public:
  explicit Decoder(int n) {
    for (int i = 0; i < n; ++i) {
      slices_.push_back(new SliceWorker(16));
      slices_.back()->launch();
    }
  }

  ~Decoder() {
    for (SliceWorker *w : slices_) w->requestExit();
    while (!slices_.empty()) {
      slices_.back()->waitForExit();
      delete slices_.back();
      slices_.pop_back();
    }
  }

private:
  std::vector<SliceWorker *> slices_;
};
