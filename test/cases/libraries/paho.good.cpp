// case: the client is destroyed, and the consumer is woken
#include <MQTTClient.h>
#include <atomic>
#include <mqtt/async_client.h>
#include <thread>

class Publisher {
public:
  void start() { MQTTClient_create(&client_, "tcp://localhost", "id", 1, nullptr); }
  void stop() {
    MQTTClient_disconnect(client_, 1000);
    MQTTClient_destroy(&client_);
  }

private:
  MQTTClient client_ = nullptr;
};

class Subscriber {
public:
  void start() {
    client_.start_consuming();
    client_.connect()->wait();
    thread_ = std::thread([this] {
      while (!stopping_) client_.try_consume_message_for(std::chrono::seconds(1));
    });
  }
  void stop() {
    stopping_ = true;
    thread_.join();
    client_.stop_consuming();
  }

private:
  mqtt::async_client client_{"tcp://localhost", "id"};
  std::atomic<bool> stopping_{false};
  std::thread thread_;
};
