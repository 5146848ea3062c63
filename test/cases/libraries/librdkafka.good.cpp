// case: each handle closes, after the thread that uses it
// pkg: rdkafka
#include <atomic>
#include <librdkafka/rdkafka.h>
#include <thread>

struct Client {
  void open() { kafka_ = rd_kafka_new(RD_KAFKA_PRODUCER, nullptr, nullptr, 0); }
  ~Client() { rd_kafka_destroy(kafka_); }
  rd_kafka_t* kafka_ = nullptr;
};

struct Poller {
  void start() {
    kafka_ = rd_kafka_new(RD_KAFKA_PRODUCER, nullptr, nullptr, 0);
    thread_ = std::thread([this] {
      while (!done_) rd_kafka_poll(kafka_, 100);
    });
  }
  void stop() {
    done_ = true;
    thread_.join();
    rd_kafka_destroy(kafka_);
  }
  rd_kafka_t* kafka_ = nullptr;
  std::atomic<bool> done_{false};
  std::thread thread_;
};
