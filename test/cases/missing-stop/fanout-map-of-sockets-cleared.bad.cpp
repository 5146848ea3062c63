// case: the map of ZeroMQ sockets is cleared without closing them
// pkg: libzmq
#include <map>
#include <string>
#include <unistd.h>
#include <zmq.h>

class Fanout {
public:
  explicit Fanout(void *context) : context_(context) {}

  Fanout(const Fanout &) = delete;

  ~Fanout() { close(); }

  bool addRoute(const std::string &region, const std::string &url);
  std::size_t deliver(const std::string &payload);
  void close();

private:
  struct Route {
    void *sock = nullptr;
    unsigned dropped = 0;
  };

  void *context_;
  std::map<std::string, Route> routes_;
};

bool Fanout::addRoute(const std::string &region, const std::string &url) {
  if (routes_.count(region))
    return false;
  void *sock = zmq_socket(context_, ZMQ_PUSH); // expect: missing-stop 'routes_.sock'
  if (!sock)
    return false;
  routes_[region].sock = sock;
  int linger = 200;
  zmq_setsockopt(sock, ZMQ_LINGER, &linger, sizeof linger);
  return zmq_connect(sock, url.c_str()) == 0;
}

std::size_t Fanout::deliver(const std::string &payload) {
  std::size_t reached = 0;
  for (auto &[region, r] : routes_) {
    if (zmq_send(r.sock, payload.data(), payload.size(), ZMQ_DONTWAIT) < 0)
      ++r.dropped;
    else
      ++reached;
  }
  return reached;
}

void Fanout::close() {
  routes_.clear();
}
