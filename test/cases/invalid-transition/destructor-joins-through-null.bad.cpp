// case: only other code starts the thread, so a Session that was merely constructed cannot be destroyed
#include <thread>

struct Session {
  Session() : worker(nullptr) {}
  ~Session() {
    worker->join(); // expect: invalid-transition even if it was never started
    delete worker;
  }
  std::thread *worker;
};

struct GuardedSession {
  ~GuardedSession() {
    if (worker != nullptr)
      worker->join();
    delete worker;
  }
  std::thread *worker = nullptr;
};
