// case: the publisher socket is closed under the thread that sends on it
// pkg: libzmq

#include <atomic>
#include <thread>
#include <zmq.hpp>

class Quotes {
public:
  Quotes() {
    pub_.set(zmq::sockopt::linger, 0);
    pub_.bind("inproc://quotes");
    tx_ = std::thread([this] { while (on_) (void)pub_.send(zmq::str_buffer("q"), zmq::send_flags::dontwait); });
  }
  ~Quotes() {
    on_ = false;
    pub_.close(); // expect: shutdown-order pub_
    tx_.join();
  }
private:
  zmq::context_t ctx_;
  zmq::socket_t pub_{ctx_, zmq::socket_type::pub};
  std::atomic<bool> on_{true};
  std::thread tx_;
};
