// case: with autostart false, createTimer starts nothing
// pkg: roscpp
#include <ros/ros.h>
class Node {
public:
  void init() { timer_ = nh_.createTimer(ros::Duration(1), &Node::tick, this, false, false); }
  void shutdown() { ticks_ = 0; }
private:
  void tick(const ros::TimerEvent &) { ++ticks_; }
  ros::NodeHandle nh_;
  int ticks_ = 0;
  ros::Timer timer_;
};
