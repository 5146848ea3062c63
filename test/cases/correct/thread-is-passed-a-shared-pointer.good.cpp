// case: the detached pthread holds a shared_ptr to the state that it uses
#include <atomic>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <utility>
#include <vector>
#include <pthread.h>

class Prefetcher {
 public:
  using Resolve = std::function<uint32_t(const std::string&)>;

  Prefetcher(std::vector<std::string> names, Resolve r) : state_(std::make_shared<State>()) {
    state_->names = std::move(names);
    state_->resolve = std::move(r);
  }

  ~Prefetcher() {
    state_->cancelled = true;
  }

  bool kick() {
    pthread_attr_t attr;
    pthread_attr_init(&attr);
    pthread_attr_setstacksize(&attr, 256 * 1024);
    pthread_attr_setdetachstate(&attr, PTHREAD_CREATE_DETACHED);
    pthread_t tid;
    auto* ref = new std::shared_ptr<State>(state_);
    int rc = pthread_create(&tid, &attr, &Prefetcher::threadMain, ref);
    if (rc != 0)
      delete ref;
    pthread_attr_destroy(&attr);
    if (rc != 0)
      std::fprintf(stderr, "prefetch: %s\n", std::strerror(rc));
    return rc == 0;
  }

  uint32_t cached(const std::string& name) const {
    std::lock_guard<std::mutex> g(state_->mu);
    auto it = state_->answers.find(name);
    return it == state_->answers.end() ? 0 : it->second;
  }

 private:
  struct State {
    std::vector<std::string> names;
    Resolve resolve;
    std::mutex mu;
    std::map<std::string, uint32_t> answers;
    std::atomic<bool> cancelled{false};
  };

  static void* threadMain(void* arg) {
    std::unique_ptr<std::shared_ptr<State>> ref(static_cast<std::shared_ptr<State>*>(arg));
    std::shared_ptr<State> st = *ref;
    for (const auto& name : st->names) {
      if (st->cancelled)
        break;
      const uint32_t addr = st->resolve(name);
      std::lock_guard<std::mutex> g(st->mu);
      st->answers[name] = addr;
    }
    return nullptr;
  }

  std::shared_ptr<State> state_;
};
