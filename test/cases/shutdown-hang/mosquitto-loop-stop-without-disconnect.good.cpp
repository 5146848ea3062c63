// case: the client disconnects first, which is what lets the non-forced loop stop return
// pkg: libmosquitto

#include <atomic>
#include <mosquitto.h>
#include <string>

class GreenhouseLink {
public:
  GreenhouseLink() : client_(mosquitto_new(nullptr, true, this)) {
    mosquitto_message_callback_set(client_, [](mosquitto *, void *self, const mosquitto_message *) {
      ++static_cast<GreenhouseLink *>(self)->received_;
    });
  }
  GreenhouseLink(const GreenhouseLink &) = delete;
  GreenhouseLink &operator=(const GreenhouseLink &) = delete;

  ~GreenhouseLink() {
    close();
    mosquitto_destroy(client_);
  }

  bool open(const std::string &host, int port) {
    if (mosquitto_connect(client_, host.c_str(), port, 30) != MOSQ_ERR_SUCCESS)
      return false;
    mosquitto_subscribe(client_, nullptr, "beds/+/moisture", 0);
    looping_ = mosquitto_loop_start(client_) == MOSQ_ERR_SUCCESS;
    return looping_;
  }

  void close() {
    if (!looping_)
      return;
    looping_ = false;
    mosquitto_disconnect(client_);
    mosquitto_loop_stop(client_, false);
  }

private:
  mosquitto *client_;
  bool looping_ = false;
  std::atomic<long> received_{0};
};
