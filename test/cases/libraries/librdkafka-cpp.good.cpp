// case: each handle closes, after the thread that uses it
// pkg: rdkafka++
#include <atomic>
#include <librdkafka/rdkafkacpp.h>
#include <memory>
#include <thread>

struct Client {
  void open() { consumer_ = RdKafka::KafkaConsumer::create(conf_, error_); }
  ~Client() {
    consumer_->close();
    delete consumer_;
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
    thread_.join();
    consumer_->close();
  }
  RdKafka::Conf* conf_;
  std::string error_;
  std::unique_ptr<RdKafka::KafkaConsumer> consumer_;
  std::atomic<bool> done_{false};
  std::thread thread_;
};
