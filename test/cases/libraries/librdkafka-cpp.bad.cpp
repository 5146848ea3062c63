// case: one handle is never closed, and another closes under its thread
// pkg: rdkafka++
#include <atomic>
#include <librdkafka/rdkafkacpp.h>
#include <memory>
#include <thread>

struct Client {
  void open() {
    consumer_ = RdKafka::KafkaConsumer::create(conf_, error_); // expect: missing-stop consumer_
  }
  RdKafka::Conf* conf_;
  std::string error_;
  RdKafka::KafkaConsumer* consumer_ = nullptr;
};

struct Poller {
  void start() {
    consumer_.reset(RdKafka::KafkaConsumer::create(conf_, error_));
    thread_ = std::thread([this] {
      while (!done_) delete consumer_->consume(100);
    });
  }
  void stop() {
    done_ = true;
    consumer_->close(); // expect: shutdown-order consumer_
    thread_.join();
  }
  RdKafka::Conf* conf_;
  std::string error_;
  std::unique_ptr<RdKafka::KafkaConsumer> consumer_;
  std::atomic<bool> done_{false};
  std::thread thread_;
};
