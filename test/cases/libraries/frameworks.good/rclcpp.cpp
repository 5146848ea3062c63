#include "stand-ins.h"

int main(int argc, char** argv) {
  rclcpp::init(argc, argv);
  rclcpp::Node node;
  rclcpp::spin(&node);
  rclcpp::shutdown();
}
