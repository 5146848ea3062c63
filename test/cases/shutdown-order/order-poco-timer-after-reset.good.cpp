// case: the timer stops first

#include <Poco/Timer.h>
#include <memory>
#include <vector>

class LoadMeter {
public:
  void start() { timer_.start(Poco::TimerCallback<LoadMeter>(*this, &LoadMeter::onTick)); }
  ~LoadMeter() {
    timer_.stop();
    history_.reset();
  }
private:
  void onTick(Poco::Timer &) { history_->push_back(1); }
  std::unique_ptr<std::vector<int>> history_ = std::make_unique<std::vector<int>>();
  Poco::Timer timer_{0, 100};
};
