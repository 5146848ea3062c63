// case: the destructor leaves its state to the detached worker, which frees it
#include <atomic>
#include <thread>

struct CacheState {
  std::atomic<bool> orphaned{false};
  bool flushing = false;
  int flushes = 0;
};

class SessionCache {
public:
  SessionCache() : state_(new CacheState) {}
  ~SessionCache() {
    if (state_->flushing)
      state_->orphaned = true;
    else
      delete state_;
  }
  void startFlusher() {
    state_->flushing = true;
    std::thread(flush, state_).detach();
  }

private:
  static void flush(CacheState *state) {
    while (!state->orphaned)
      ++state->flushes;
    delete state;
  }

  CacheState *state_;
};
