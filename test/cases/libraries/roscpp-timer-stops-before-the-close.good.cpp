// case: stopping a timer waits for its callback, so the spinner may stop last
// pkg: roscpp
#include <cstdio>
#include <ros/ros.h>

class Node {
public:
  void start() { log_ = std::tmpfile(); timer_ = nh_.createTimer(ros::Duration(1), &Node::tick, this); spinner_.start(); }
  void stop() { timer_.stop(); std::fclose(log_); spinner_.stop(); }
  void shutdown() { spinner_.stop(); std::fclose(log_); timer_.stop(); }

private:
  void tick(const ros::TimerEvent &) { std::fputs("tick\n", log_); }
  ros::NodeHandle nh_;
  std::FILE *log_ = nullptr;
  ros::Timer timer_;
  ros::AsyncSpinner spinner_{2};
};
