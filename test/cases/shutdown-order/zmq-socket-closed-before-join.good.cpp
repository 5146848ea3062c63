// case: the context is shut down to wake the reader, and the socket is closed only after the join
// pkg: libzmq

#include <atomic>
#include <cerrno>
#include <string>
#include <thread>
#include <zmq.h>

class OddsFeed {
public:
  ~OddsFeed() { stop(); }

  void start(const std::string &endpoint) {
    context_ = zmq_ctx_new();
    socket_ = zmq_socket(context_, ZMQ_PULL);
    const int patienceMs = 200;
    zmq_setsockopt(socket_, ZMQ_RCVTIMEO, &patienceMs, sizeof patienceMs);
    zmq_bind(socket_, endpoint.c_str());
    live_ = true;
    reader_ = std::thread([this] { consume(); });
  }

  void stop() {
    if (!live_.exchange(false))
      return;
    zmq_ctx_shutdown(context_);
    reader_.join();
    dropSocket();
    zmq_ctx_term(context_);
  }

private:
  void dropSocket() { zmq_close(socket_); }

  void consume() {
    char frame[256];
    while (live_) {
      if (zmq_recv(socket_, frame, sizeof frame, 0) >= 0)
        ++updates_;
      else if (errno == ETERM)
        return;
    }
  }

  void *context_ = nullptr;
  void *socket_ = nullptr;
  std::atomic<bool> live_{false};
  std::atomic<long> updates_{0};
  std::thread reader_;
};
