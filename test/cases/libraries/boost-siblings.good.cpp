// case: correct uses of the less common calls of one library
#include <boost/bind/bind.hpp>
#include <boost/signals2/signal.hpp>
#include <boost/signals2/trackable.hpp>
#include <boost/thread/sync_queue.hpp>
#include <boost/thread/thread.hpp>

// The worker sleeps in a queue's pull, which an interrupt ends.
namespace interrupt_sync_queue {
class Spool {
public:
  void start() {
    worker_ = boost::thread([this] {
      for (;;)
        total_ += jobs_.pull();
    });
  }
  void add(int job) { jobs_.push(job); }
  void stop() {
    worker_.interrupt();
    worker_.join();
  }

private:
  boost::sync_queue<int> jobs_;
  long total_ = 0;
  boost::thread worker_;
};
}

// The object is trackable and bound with boost::bind, so its destruction disconnects the slot.
namespace signals2_trackable {
class Ticker : public boost::signals2::trackable {
public:
  explicit Ticker(boost::signals2::signal<void(int)> &prices) {
    prices.connect(boost::bind(&Ticker::onPrice, this, boost::placeholders::_1));
  }

private:
  void onPrice(int price) { last_ = price; }
  int last_ = 0;
};
}
