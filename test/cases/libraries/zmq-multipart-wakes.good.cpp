// case: stop() wakes the worker with a multipart message to its own socket
// pkg: libzmq
#include <atomic>
#include <thread>
#include <zmq_addon.hpp>

class Sink {
public:
  void start() {
    input_.bind("inproc://sink");
    control_.connect("inproc://sink");
    worker_ = std::thread([this] {
      zmq::message_t part;
      while (!done_ && input_.recv(part))
        ++parts_;
    });
  }
  void stop() {
    done_ = true;
    zmq::multipart_t farewell("bye");
    farewell.send(control_);
    worker_.join();
  }

private:
  zmq::context_t context_;
  zmq::socket_t input_{context_, zmq::socket_type::pull};
  zmq::socket_t control_{context_, zmq::socket_type::push};
  long parts_ = 0;
  std::atomic<bool> done_{false};
  std::thread worker_;
};
