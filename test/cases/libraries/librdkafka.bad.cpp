// case: one handle is never closed, and another closes under its thread
// pkg: rdkafka
#include <atomic>
#include <librdkafka/rdkafka.h>
#include <thread>

struct Client {
  void open() {
    kafka_ = rd_kafka_new(RD_KAFKA_PRODUCER, nullptr, nullptr, 0); // expect: missing-stop kafka_
  }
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
    rd_kafka_destroy(kafka_); // expect: shutdown-order kafka_
    thread_.join();
  }
  rd_kafka_t* kafka_ = nullptr;
  std::atomic<bool> done_{false};
  std::thread thread_;
};
