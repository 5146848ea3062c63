// case: a destructor goes through a thread pointer that only start() sets
#include <memory>
#include <thread>

class Scanner {
public:
  void start() { thread_ = std::make_unique<std::thread>([] {}); }
  ~Scanner() {
    if (thread_->joinable())
      thread_->join(); // expect: invalid-transition never started
  }

private:
  std::unique_ptr<std::thread> thread_;
};

class Tested {
public:
  void start() { thread_ = std::make_unique<std::thread>([] {}); }
  ~Tested() {
    if (thread_ && thread_->joinable())
      thread_->join();
  }

private:
  std::unique_ptr<std::thread> thread_;
};

class Flagged {
public:
  void start() {
    thread_ = new std::thread([] {});
    started_ = true;
  }
  ~Flagged() {
    if (!started_)
      return;
    thread_->join();
    delete thread_;
  }

private:
  std::thread *thread_ = nullptr;
  bool started_ = false;
};

// The fault is pedantic here, since the only user starts the object at once.
class AlwaysStarted {
public:
  void start() { thread_ = std::make_unique<std::thread>([] {}); }
  ~AlwaysStarted() { thread_->join(); }

private:
  std::unique_ptr<std::thread> thread_;
};

void runOnce() {
  AlwaysStarted job;
  job.start();
}
