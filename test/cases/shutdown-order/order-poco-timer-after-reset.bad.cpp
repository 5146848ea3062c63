// case: the history is reset before the Poco timer that writes it is stopped

#include <Poco/Timer.h>
#include <memory>
#include <vector>

class LoadMeter {
public:
  void start() { timer_.start(Poco::TimerCallback<LoadMeter>(*this, &LoadMeter::onTick)); }
  ~LoadMeter() {
    history_.reset(); // expect: shutdown-order history_
    timer_.stop();
  }
private:
  void onTick(Poco::Timer &) { history_->push_back(1); }
  std::unique_ptr<std::vector<int>> history_ = std::make_unique<std::vector<int>>();
  Poco::Timer timer_{0, 100};
};
