// case: the socket closes first, and the context wakes the receiver
// pkg: libzmq
#include <atomic>
#include <thread>
#include <zmq.h>

struct Publisher {
  void open() {
    context_ = zmq_ctx_new();
    socket_ = zmq_socket(context_, ZMQ_PUB);
  }
  void close() {
    zmq_close(socket_);
    zmq_ctx_term(context_);
  }
  void* context_ = nullptr;
  void* socket_ = nullptr;
};

struct Receiver {
  void start() {
    context_ = zmq_ctx_new();
    socket_ = zmq_socket(context_, ZMQ_PULL);
    thread_ = std::thread([this] {
      char byte;
      while (!done_) zmq_recv(socket_, &byte, 1, 0);
    });
  }
  void stop() {
    done_ = true;
    zmq_ctx_shutdown(context_);
    thread_.join();
    zmq_close(socket_);
    zmq_ctx_term(context_);
  }
  void* context_ = nullptr;
  void* socket_ = nullptr;
  std::atomic<bool> done_{false};
  std::thread thread_;
};
