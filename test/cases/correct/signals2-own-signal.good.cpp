// case: the signal dies with its subscriber

#include <boost/signals2/signal.hpp>

class Dial {
  int value_ = 0;
  boost::signals2::signal<void(int)> turned_;
  boost::signals2::connection link_;
public:
  Dial() { link_ = turned_.connect([this](int v) { value_ = v; }); }
  void turn(int v) { turned_(v); }
};
