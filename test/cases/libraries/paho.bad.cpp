// case: a client is only disconnected, and a consumer is never woken
#include <MQTTClient.h>
#include <atomic>
#include <mqtt/async_client.h>
#include <thread>

class Publisher {
public:
  void start() { MQTTClient_create(&client_, "tcp://localhost", "id", 1, nullptr); } // expect: missing-stop client_
  void stop() {
    MQTTClient_disconnect(client_, 1000);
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
      while (!stopping_) client_.consume_message();
    });
  }
  void stop() {
    stopping_ = true;
    thread_.join(); // expect: shutdown-hang thread_
  }

private:
  mqtt::async_client client_{"tcp://localhost", "id"};
  std::atomic<bool> stopping_{false};
  std::thread thread_;
};
