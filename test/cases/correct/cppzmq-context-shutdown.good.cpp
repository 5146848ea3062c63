// case: shutting the context down first wakes the blocked recv
// pkg: libzmq

#include <sys/socket.h>
#include <thread>
#include <zmq.hpp>

class Sink {
  zmq::context_t ctx_;
  zmq::socket_t in_{ctx_, zmq::socket_type::pull};
  std::thread t_;
public:
  Sink() {
    in_.bind("inproc://sink");
    t_ = std::thread([this] {
      try {
        for (zmq::message_t m;;) (void)in_.recv(m);
      } catch (const zmq::error_t &) {}
    });
  }
  ~Sink() { ctx_.shutdown(); t_.join(); }
};
