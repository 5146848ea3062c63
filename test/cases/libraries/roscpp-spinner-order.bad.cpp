// case: under an AsyncSpinner the timer runs on another thread, and the file is closed first
// pkg: roscpp
#include <ros/ros.h>
#include <cstdio>
class Node {
public:
  void start() { log_ = std::tmpfile(); timer_ = nh_.createTimer(ros::Duration(1), &Node::tick, this); spinner_.start(); }
  void stop() { std::fclose(log_); timer_.stop(); spinner_.stop(); } // expect: shutdown-order 'log_'
private:
  void tick(const ros::TimerEvent &) { std::fputs("tick\n", log_); }
  ros::NodeHandle nh_;
  std::FILE *log_ = nullptr;
  ros::Timer timer_;
  ros::AsyncSpinner spinner_{2};
};
