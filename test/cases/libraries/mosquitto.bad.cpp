// case: loop_stop waits for a client that is still connected
// pkg: libmosquitto
#include <mosquitto.h>

struct Subscriber {
  void start() {
    client_ = mosquitto_new("meter", true, this);
    mosquitto_connect(client_, "broker.invalid", 1883, 60);
    mosquitto_loop_start(client_);
  }
  void stop() {
    mosquitto_loop_stop(client_, false); // expect: shutdown-hang client_
    mosquitto_destroy(client_);
  }
  mosquitto* client_ = nullptr;
};
