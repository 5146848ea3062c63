// case: loop_stop waits for a client that is still connected
// pkg: libmosquittopp
#include <mosquittopp.h>

struct Subscriber : mosqpp::mosquittopp {
  void start() {
    connect("broker.invalid");
    loop_start();
  }
  void stop() {
    loop_stop(); // expect: shutdown-hang network thread
  }
  void on_message(const mosquitto_message*) override { ++messages_; }
  int messages_ = 0;
};
