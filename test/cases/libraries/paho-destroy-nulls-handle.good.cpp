// case: MQTTClient_destroy sets the handle to null, and does nothing for a null one
#include <MQTTClient.h>
class Publisher {
public:
  void start(const char *uri) { MQTTClient_create(&client_, uri, "publisher", MQTTCLIENT_PERSISTENCE_NONE, nullptr); }
  void stop() { if (client_) { MQTTClient_disconnect(client_, 100); MQTTClient_destroy(&client_); } }
  ~Publisher() { stop(); }
private:
  MQTTClient client_ = nullptr;
};
