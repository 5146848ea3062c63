// case: slots are disconnected by hand or by a scoped connection
#include <boost/signals2/signal.hpp>

struct Display {
  explicit Display(boost::signals2::signal<void(int)>& changed) {
    link_ = changed.connect([this](int value) { shown_ = value; });
  }
  int shown_ = 0;
  boost::signals2::scoped_connection link_;
};

struct Recorder {
  void start(boost::signals2::signal<void(int)>& changed) {
    link_ = changed.connect([this](int value) { sum_ += value; });
  }
  void stop() { link_.disconnect(); }
  int sum_ = 0;
  boost::signals2::connection link_;
};
