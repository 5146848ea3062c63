// case: close() terminates the context while its socket is still open, and termination blocks until every socket is closed
// pkg: libzmq

#include <memory>
#include <string>
#include <zmq.h>

struct ContextEnder {
  void operator()(void *context) const { zmq_ctx_term(context); }
};
struct SocketCloser {
  void operator()(void *socket) const { zmq_close(socket); }
};

class ScoreboardPublisher {
public:
  void open(const std::string &endpoint) {
    context_.reset(zmq_ctx_new());
    socket_.reset(zmq_socket(context_.get(), ZMQ_PUB));
    const int linger = 0;
    zmq_setsockopt(socket_.get(), ZMQ_LINGER, &linger, sizeof linger);
    zmq_bind(socket_.get(), endpoint.c_str());
  }

  void publish(const std::string &line) {
    if (socket_)
      zmq_send(socket_.get(), line.data(), line.size(), ZMQ_DONTWAIT);
  }

  void close() {
    context_.reset(); // expect: shutdown-order 'context_'
    socket_.reset();
  }

private:
  std::unique_ptr<void, ContextEnder> context_;
  std::unique_ptr<void, SocketCloser> socket_;
};
