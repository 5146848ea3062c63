// case: one class gives the scheduler's token back, which shows what it is for; the other does not
struct Scheduler {
  virtual int every(int seconds, void (*call)(void *), void *data) = 0;
  virtual void removeTimeout(int token) = 0;
};

class Pinger {
public:
  explicit Pinger(Scheduler *scheduler) : scheduler_(scheduler) {
    token_ = scheduler_->every(5, ping, this);
  }
  ~Pinger() { scheduler_->removeTimeout(token_); }

private:
  static void ping(void *self) { ++static_cast<Pinger *>(self)->sent_; }
  Scheduler *scheduler_;
  int token_ = 0;
  int sent_ = 0;
};

class Sweeper {
public:
  explicit Sweeper(Scheduler *scheduler) : scheduler_(scheduler) {
    token_ = scheduler_->every(60, sweep, this); // expect: missing-stop 'token_'
  }

private:
  static void sweep(void *self) { ++static_cast<Sweeper *>(self)->rounds_; }
  Scheduler *scheduler_;
  int token_ = 0;
  int rounds_ = 0;
};
