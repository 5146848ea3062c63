// case: the client disconnects before it is awaited
// pkg: libmosquittopp
#include <mosquittopp.h>

struct Subscriber : mosqpp::mosquittopp {
  void start() {
    connect("broker.invalid");
    loop_start();
  }
  void stop() {
    disconnect();
    loop_stop();
  }
  void on_message(const mosquitto_message*) override { ++messages_; }
  int messages_ = 0;
};
