// case: faults behind the less common calls of one library
// pkg: libzmq
#include <atomic>
#include <thread>
#include <zmq.h>
#include <zmq.hpp>

// The thread runs a proxy, which returns only when the context ends, and stop() joins first.
namespace proxy_never_ended {
class Broker {
public:
  void start() {
    context_ = zmq_ctx_new();
    front_ = zmq_socket(context_, ZMQ_ROUTER);
    back_ = zmq_socket(context_, ZMQ_DEALER);
    zmq_bind(front_, "inproc://front");
    zmq_bind(back_, "inproc://back");
    proxy_ = std::thread([this] { zmq_proxy(front_, back_, nullptr); });
  }
  void stop() {
    proxy_.join(); // expect: shutdown-hang proxy_
    zmq_close(front_);
    zmq_close(back_);
    zmq_ctx_term(context_);
  }

private:
  void *context_ = nullptr;
  void *front_ = nullptr;
  void *back_ = nullptr;
  std::thread proxy_;
};
}

// The only socket option is the subscription, so recv blocks and stop() does not wake it.
namespace subscribe_option_is_no_timeout {
class Quotes {
public:
  void start() {
    feed_.connect("inproc://quotes");
    feed_.set(zmq::sockopt::subscribe, "");
    worker_ = std::thread([this] {
      zmq::message_t quote;
      while (!done_ && feed_.recv(quote))
        ++quotes_;
    });
  }
  void stop() {
    done_ = true;
    worker_.join(); // expect: shutdown-hang worker_
  }

private:
  zmq::context_t context_;
  zmq::socket_t feed_{context_, zmq::socket_type::sub};
  long quotes_ = 0;
  std::atomic<bool> done_{false};
  std::thread worker_;
};
}
