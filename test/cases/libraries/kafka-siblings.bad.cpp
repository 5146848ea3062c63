// case: faults behind the less common calls of one library
// pkg: rdkafka rdkafka++
#include <atomic>
#include <librdkafka/rdkafka.h>
#include <librdkafka/rdkafkacpp.h>
#include <memory>
#include <thread>

// The consumer leaves its group, but its handle, threads and broker connections are never destroyed.
namespace close_without_destroy {
class Orders {
public:
  void start(rd_kafka_conf_t *conf) {
    char error[256];
    consumer_ = rd_kafka_new(RD_KAFKA_CONSUMER, conf, error, sizeof error); // expect: missing-stop consumer_
  }
  void stop() { rd_kafka_consumer_close(consumer_); }

private:
  rd_kafka_t *consumer_ = nullptr;
};
}

// The producer is destroyed before the topic that belongs to it.
namespace cpp_topic_after_producer {
class Publisher {
public:
  void start(const RdKafka::Conf &conf) {
    std::string error;
    producer_.reset(RdKafka::Producer::create(&conf, error));
    topic_.reset(RdKafka::Topic::create(producer_.get(), "orders", nullptr, error));
  }
  void stop() {
    producer_->flush(1000);
    producer_.reset(); // expect: shutdown-order producer_
    topic_.reset();
  }

private:
  std::unique_ptr<RdKafka::Producer> producer_;
  std::unique_ptr<RdKafka::Topic> topic_;
};
}

// The consumer polls with no time limit, and stop() only sets a flag.
namespace poll_forever {
class Orders {
public:
  void start(rd_kafka_conf_t *conf) {
    char error[256];
    consumer_ = rd_kafka_new(RD_KAFKA_CONSUMER, conf, error, sizeof error);
    poller_ = std::thread([this] {
      while (!done_)
        if (rd_kafka_message_t *order = rd_kafka_consumer_poll(consumer_, -1))
          rd_kafka_message_destroy(order);
    });
  }
  void stop() {
    done_ = true;
    poller_.join(); // expect: shutdown-hang poller_
    rd_kafka_consumer_close(consumer_);
    rd_kafka_destroy(consumer_);
  }

private:
  rd_kafka_t *consumer_ = nullptr;
  std::atomic<bool> done_{false};
  std::thread poller_;
};
}
