// case: correct uses of the less common calls of one library
// pkg: libevent
#include <event2/event.h>
#include <event2/http.h>
#include <event2/listener.h>
#include <event2/util.h>
#include <netinet/in.h>
#include <sys/socket.h>

// The listener takes the socket over, and closes it as it is freed.
namespace close_on_free {
class Door {
public:
  void start(event_base *base, const sockaddr_in &local) {
    fd_ = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
    bind(fd_, reinterpret_cast<const sockaddr *>(&local), sizeof local);
    listener_ = evconnlistener_new(base, onPeer, this, LEV_OPT_CLOSE_ON_FREE, 8, fd_);
  }
  void stop() { evconnlistener_free(listener_); }
  int descriptor() const { return fd_; }

private:
  static void onPeer(evconnlistener *, evutil_socket_t, sockaddr *, int, void *self) { ++static_cast<Door *>(self)->peers_; }
  int fd_ = -1;
  evconnlistener *listener_ = nullptr;
  int peers_ = 0;
};
}

// The socket is closed with libevent's portable close.
namespace closesocket {
class Uplink {
public:
  void open(const sockaddr_in &peer) {
    fd_ = socket(AF_INET, SOCK_STREAM, 0);
    connect(fd_, reinterpret_cast<const sockaddr *>(&peer), sizeof peer);
  }
  void close() { evutil_closesocket(fd_); }

private:
  evutil_socket_t fd_ = -1;
};
}

// Stop() closes the listening socket, and the destructor frees the HTTP server.
namespace http_del_accept_socket {
class Site {
public:
  ~Site() {
    if (http_)
      evhttp_free(http_);
  }
  void start(event_base *base) {
    http_ = evhttp_new(base);
    bound_ = evhttp_bind_socket_with_handle(http_, "127.0.0.1", 0);
  }
  void stop() { evhttp_del_accept_socket(http_, bound_); }

private:
  evhttp *http_ = nullptr;
  evhttp_bound_socket *bound_ = nullptr;
};
}
