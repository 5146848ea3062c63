// case: stop() joins the wire's thread itself, so a sibling's unseen destructor has not done so
#include <atomic>
#include <memory>
#include <thread>

class Wire {
public:
  template <typename Poll> void start(Poll poll) {
    on_ = true;
    reader_ = std::thread([this, poll] { while (on_) poll(); });
  }
  void stop() {
    on_ = false;
    reader_.join();
  }

private:
  std::atomic<bool> on_{false};
  std::thread reader_;
};

struct Login {
  explicit Login(Wire &wire) : wire(wire) {}
  ~Login();
  Wire &wire;
};

struct Counts {
  int polls = 0;
};

class Station {
public:
  void start() {
    login_ = std::make_unique<Login>(wire_);
    counts_ = std::make_unique<Counts>();
    wire_.start([this] { ++counts_->polls; });
  }
  void stop() {
    login_.reset();
    counts_.reset(); // expect: shutdown-order 'counts_'
    wire_.stop();
  }

private:
  Wire wire_;
  std::unique_ptr<Login> login_;
  std::unique_ptr<Counts> counts_;
};
