// case: the project's own lock is held over the join of its own type-erased thread
#include <atomic>
#include <pthread.h>

class Mutex {
public:
  void lock() { pthread_mutex_lock(&native_); }
  void unlock() { pthread_mutex_unlock(&native_); }

private:
  pthread_mutex_t native_ = PTHREAD_MUTEX_INITIALIZER;
};

class Hold {
public:
  explicit Hold(Mutex &mutex) : mutex_(mutex) { mutex_.lock(); }
  ~Hold() { mutex_.unlock(); }

private:
  Mutex &mutex_;
};

class Thread {
  struct Entry {
    virtual ~Entry() = default;
    virtual void run() = 0;
  };
  template <class Object> struct Bound : Entry {
    Bound(void (Object::*method)(), Object *object) : method(method), object(object) {}
    void run() override { (object->*method)(); }
    void (Object::*method)();
    Object *object;
  };

public:
  template <class Object>
  Thread(void (Object::*method)(), Object *object) : entry_(new Bound<Object>(method, object)) {}
  ~Thread() { delete entry_; }
  void launch() { pthread_create(&id_, nullptr, &Thread::enter, this); }
  void wait() { pthread_join(id_, nullptr); }

private:
  static void *enter(void *self) {
    static_cast<Thread *>(self)->entry_->run();
    return nullptr;
  }
  Entry *entry_;
  pthread_t id_{};
};

class Watcher {
public:
  Watcher() : thread_(&Watcher::watch, this) { thread_.launch(); }
  ~Watcher() {
    watching_ = false;
    Hold hold(mutex_);
    thread_.wait(); // expect: shutdown-hang while holding 'mutex_.native_'
  }

private:
  void watch() {
    while (watching_) {
      Hold hold(mutex_);
      ++rounds_;
    }
  }

  Mutex mutex_;
  std::atomic<bool> watching_{true};
  int rounds_ = 0;
  Thread thread_;
};
