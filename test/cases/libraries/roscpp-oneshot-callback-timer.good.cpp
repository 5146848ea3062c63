// case: with a function object, oneshot is the third argument
// pkg: roscpp
#include <ros/ros.h>
class Node {
public:
  void start() { timer_ = nh_.createTimer(ros::Duration(1), [this](const ros::TimerEvent &) { ++ticks_; }, true); }
  void stop() { ticks_ = 0; }
private:
  ros::NodeHandle nh_;
  int ticks_ = 0;
  ros::Timer timer_;
};
