// case: the pool asks each lane to stop but never calls its join(), then destroys the lanes and their event bases under running threads
// pkg: libevent libevent_pthreads

#include <event2/event.h>
#include <event2/thread.h>
#include <memory>
#include <pthread.h>
#include <vector>

class Task {
public:
  virtual ~Task() = default;
  void start() { pthread_create(&id_, nullptr, &Task::entry, this); }
  void stop() { interrupt(); }
  void join() { pthread_join(id_, nullptr); }

protected:
  virtual void body() = 0;
  virtual void interrupt() = 0;

private:
  static void *entry(void *self) {
    static_cast<Task *>(self)->body();
    return nullptr;
  }
  pthread_t id_{};
};

class TollLane : public Task {
public:
  TollLane() : base_(event_base_new()) {}
  ~TollLane() override { event_base_free(base_); }

private:
  void body() override {
    event_base_loop(base_, EVLOOP_NO_EXIT_ON_EMPTY);
    ++shifts_;
  }
  void interrupt() override { event_base_loopexit(base_, nullptr); }
  event_base *base_;
  int shifts_ = 0;
};

class TollPlaza {
public:
  ~TollPlaza() { stopLanes(); }
  void startLanes(int count) {
    evthread_use_pthreads();
    for (int i = 0; i < count; ++i) {
      lanes_.push_back(std::make_unique<TollLane>());
      lanes_.back()->start();
    }
  }
  void stopLanes() {
    for (auto &lane : lanes_) {
      lane->stop(); // expect: missing-wait 'lanes_'
    }
    lanes_.clear();
  }

private:
  std::vector<std::unique_ptr<TollLane>> lanes_;
};
