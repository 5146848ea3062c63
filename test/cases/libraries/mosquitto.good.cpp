// case: the client disconnects, is awaited and is destroyed
// pkg: libmosquitto
#include <mosquitto.h>

struct Subscriber {
  void start() {
    client_ = mosquitto_new("meter", true, this);
    mosquitto_connect(client_, "broker.invalid", 1883, 60);
    mosquitto_loop_start(client_);
  }
  void stop() {
    mosquitto_disconnect(client_);
    mosquitto_loop_stop(client_, false);
    mosquitto_destroy(client_);
  }
  mosquitto* client_ = nullptr;
};
