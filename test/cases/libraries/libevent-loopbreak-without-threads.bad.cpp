// case: the program never turns on libevent's thread support, so a loopbreak from another thread does not wake the loop
// pkg: libevent
#include <event2/event.h>
#include <event2/listener.h>
#include <netinet/in.h>
#include <thread>
#include <unistd.h>

class Door {
public:
  void start() {
    base_ = event_base_new();
    sockaddr_in local{};
    local.sin_family = AF_INET;
    local.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    listener_ = evconnlistener_new_bind(
        base_, [](evconnlistener *, evutil_socket_t peer, sockaddr *, int, void *) { close(peer); }, nullptr,
        LEV_OPT_CLOSE_ON_FREE, 8, reinterpret_cast<sockaddr *>(&local), sizeof local);
    runner_ = std::thread([this] { event_base_dispatch(base_); });
  }
  void stop() {
    event_base_loopbreak(base_);
    runner_.join();
    evconnlistener_free(listener_);
    event_base_free(base_);
  }

private:
  event_base *base_ = nullptr;
  evconnlistener *listener_ = nullptr;
  std::thread runner_;
};

int main() {
  Door door;
  door.start();
  sleep(1);
  door.stop(); // expect: shutdown-hang door.runner_
}
