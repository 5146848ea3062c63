// case: the socket dies first, and the context wakes the receiver
// pkg: libzmq
#include <atomic>
#include <thread>
#include <zmq.hpp>

struct Publisher {
  void open() { socket_ = zmq::socket_t(context_, zmq::socket_type::pub); }
  zmq::context_t context_;
  zmq::socket_t socket_;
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
    context_.shutdown();
    thread_.join();
  }
  zmq::context_t context_;
  zmq::socket_t socket_{context_, zmq::socket_type::pull};
  std::atomic<bool> done_{false};
  std::thread thread_;
};
