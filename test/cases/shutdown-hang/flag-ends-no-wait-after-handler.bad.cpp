// case: what the signal handler calls may wake the thread, but that comes before main's request
#include <csignal>
#include <deque>
#include <pthread.h>
#include <unistd.h>

void cancelMeters();

class Outbox {
public:
  void add(int reading) {
    pthread_mutex_lock(&mutex_);
    readings_.push_back(reading);
    pthread_cond_signal(&filled_);
    pthread_mutex_unlock(&mutex_);
  }
  void flush() {
    pthread_mutex_lock(&mutex_);
    while (readings_.empty())
      pthread_cond_wait(&filled_, &mutex_);
    readings_.clear();
    pthread_mutex_unlock(&mutex_);
  }

private:
  pthread_mutex_t mutex_ = PTHREAD_MUTEX_INITIALIZER;
  pthread_cond_t filled_ = PTHREAD_COND_INITIALIZER;
  std::deque<int> readings_;
};

static Outbox outbox;
static volatile bool pushing = true, running = true;

static void *push(void *unused) {
  while (pushing)
    outbox.flush();
  return unused;
}

static void onTerm(int) {
  running = false;
  cancelMeters();
}

int main() {
  pthread_t pusher;
  std::signal(SIGTERM, onTerm);
  pthread_create(&pusher, nullptr, push, nullptr);
  while (running)
    sleep(1);
  pushing = false;
  pthread_join(pusher, nullptr); // expect: shutdown-hang 'pusher'
}
