// case: the context dies before its socket, and nothing wakes a receiver
// pkg: libzmq
#include <atomic>
#include <thread>
#include <zmq.hpp>

struct Publisher {
  void open() { socket_ = zmq::socket_t(context_, zmq::socket_type::pub); }
  zmq::socket_t socket_;
  zmq::context_t context_; // expect: shutdown-order context_
};

struct Receiver {
  void start() {
    thread_ = std::thread([this] { loop(); });
  }
  void loop() {
    zmq::message_t message;
    try {
      while (!done_) (void)socket_.recv(message);
    } catch (const zmq::error_t&) {
    }
  }
  void stop() {
    done_ = true;
    thread_.join(); // expect: shutdown-hang thread_
  }
  zmq::context_t context_;
  zmq::socket_t socket_{context_, zmq::socket_type::pull};
  std::atomic<bool> done_{false};
  std::thread thread_;
};
