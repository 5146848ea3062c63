// case: NodeHandle::shutdown ends only what was made through that handle
// pkg: roscpp
#include <ros/ros.h>
class Node {
public:
  void start() { timer_ = private_.createTimer(ros::Duration(1), &Node::tick, this); } // expect: missing-stop 'timer_'
  void stop() { public_.shutdown(); }
private:
  void tick(const ros::TimerEvent &) { ++ticks_; }
  ros::NodeHandle public_, private_{"~"};
  int ticks_ = 0;
  ros::Timer timer_;
};
