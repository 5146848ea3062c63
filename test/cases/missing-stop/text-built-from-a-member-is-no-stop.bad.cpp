// case: the destructor only reads the path that the worker tests, so nothing stops the worker
#include <cstring>
#include <pthread.h>
#include <string>
#include <unistd.h>

class Rotator {
public:
  void bind(const char *path) {
    path_ = strdup(path);
    pthread_create(&worker_, nullptr, run, this); // expect: missing-stop 'worker_'
  }
  ~Rotator() { unlink((std::string(path_, strrchr(path_, '/')) + ".lock").c_str()); }

private:
  static void *run(void *self) {
    for (auto *me = static_cast<Rotator *>(self);; sleep(1))
      if (me->path_)
        unlink(me->path_);
  }

  char *path_ = nullptr;
  pthread_t worker_;
};
