// case: stop shuts the subscription down
// pkg: roscpp
#include <ros/ros.h>
#include <std_msgs/Empty.h>

class Watchdog {
public:
  void start() { beats_ = node_.subscribe("beat", 1, &Watchdog::beat, this); }
  void stop() {
    beats_.shutdown();
    count_ = 0;
  }

private:
  void beat(const std_msgs::Empty &) { ++count_; }

  long count_ = 0;
  ros::NodeHandle node_;
  ros::Subscriber beats_;
};
