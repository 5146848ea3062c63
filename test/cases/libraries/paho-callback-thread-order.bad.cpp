// case: the callbacks run on Paho's own thread until the disconnect, and the file is closed first
#include <MQTTClient.h>
#include <cstdio>
class Recorder {
public:
  void start(const char *uri) {
    log_ = std::fopen("messages.log", "a");
    MQTTClient_create(&client_, uri, "recorder", MQTTCLIENT_PERSISTENCE_NONE, nullptr);
    MQTTClient_setCallbacks(client_, this, nullptr, arrived, nullptr);
    MQTTClient_connectOptions options = MQTTClient_connectOptions_initializer;
    MQTTClient_connect(client_, &options);
    MQTTClient_subscribe(client_, "#", 0);
  }
  void stop() { std::fclose(log_); MQTTClient_disconnect(client_, 100); MQTTClient_destroy(&client_); } // expect: shutdown-order 'log_'
private:
  static int arrived(void *self, char *topic, int, MQTTClient_message *) { std::fputs(topic, static_cast<Recorder *>(self)->log_); return 1; }
  std::FILE *log_ = nullptr;
  MQTTClient client_ = nullptr;
};
