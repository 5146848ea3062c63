// case: connections are destroyed, and the consumer wakes to read its flag
// pkg: librabbitmq
#include <amqp.h>
#include <atomic>
#include <sys/time.h>
#include <thread>

struct Client {
  void open() { link_ = amqp_new_connection(); }
  ~Client() { amqp_destroy_connection(link_); }
  amqp_connection_state_t link_;
};

struct Consumer {
  void start() {
    link_ = amqp_new_connection();
    thread_ = std::thread([this] {
      while (!done_) take();
    });
  }
  void take() {
    amqp_envelope_t envelope;
    timeval second{1, 0};
    amqp_consume_message(link_, &envelope, &second, 0);
  }
  void stop() {
    done_ = true;
    thread_.join();
    amqp_destroy_connection(link_);
  }
  amqp_connection_state_t link_;
  std::atomic<bool> done_{false};
  std::thread thread_;
};
