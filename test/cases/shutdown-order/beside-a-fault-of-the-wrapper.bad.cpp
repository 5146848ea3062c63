// case: a fault inside the thread's wrapper does not hide its owner's early close
#include <pthread.h>
#include <stdio.h>

class Thread {
public:
  void start(void *(*run)(void *), void *data) { pthread_create(&id_, nullptr, run, data); }
  void join() {
    if (ferror(stderr))
      return; // expect: skipped-cleanup 'id_'
    pthread_join(id_, nullptr);
  }

private:
  pthread_t id_;
};

struct Log {
  Thread writer;
  volatile bool on;
  FILE *out;
};

static void *drain(void *data) {
  Log *log = static_cast<Log *>(data);
  while (log->on)
    fputs(".", log->out);
  return nullptr;
}

void log_open(Log *log) {
  log->out = fopen("log", "w");
  log->on = true;
  log->writer.start(drain, log);
}

void log_close(Log *log) {
  fclose(log->out); // expect: shutdown-order 'out'
  log->on = false;
  log->writer.join();
}
