// case: with a function object, the fourth argument is autostart; the timer recurs, and outlives stop()
// pkg: roscpp
#include <ros/ros.h>
class Node {
public:
  void start() { timer_ = nh_.createTimer(ros::Duration(1), [this](const ros::TimerEvent &) { ++ticks_; }, false, true); } // expect: missing-stop 'timer_'
  void stop() { ticks_ = 0; }
private:
  ros::NodeHandle nh_;
  int ticks_ = 0;
  ros::Timer timer_;
};
