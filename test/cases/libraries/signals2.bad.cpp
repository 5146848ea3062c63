// case: a plain connection outlives its subscriber
#include <boost/signals2/signal.hpp>

struct Display {
  explicit Display(boost::signals2::signal<void(int)>& changed) {
    link_ = changed.connect([this](int value) { shown_ = value; }); // expect: missing-stop link_
  }
  int shown_ = 0;
  boost::signals2::connection link_;
};

struct Recorder {
  void start(boost::signals2::signal<void(int)>& changed) {
    link_ = changed.connect([this](int value) { sum_ += value; }); // expect: missing-stop link_
  }
  int sum_ = 0;
  boost::signals2::connection link_;
};
