// case: stop() joins the sender before it closes the socket

#include <arpa/inet.h>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <mutex>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

class BeaconSender {
public:
  bool start(unsigned short port) {
    sockaddr_in where{};
    where.sin_family = AF_INET;
    where.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    where.sin_port = htons(port);
    socket_ = ::socket(AF_INET, SOCK_DGRAM, 0);
    if (::connect(socket_, reinterpret_cast<sockaddr *>(&where), sizeof where) != 0) {
      ::close(socket_);
      return false;
    }
    sender_ = std::thread(&BeaconSender::announce, this);
    return true;
  }

  void stop() {
    if (!sender_.joinable())
      return;
    stopping_ = true;
    sender_.join();
    {
      std::lock_guard lock(countersMutex_);
      std::printf("%ld beacons sent\n", sent_);
      ::close(socket_);
    }
  }

private:
  void announce() {
    while (!stopping_) {
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      const bool delivered = ::send(socket_, "here", 4, MSG_DONTWAIT) == 4;
      std::lock_guard lock(countersMutex_);
      sent_ += delivered;
    }
  }

  int socket_ = -1;
  std::mutex countersMutex_;
  long sent_ = 0;
  std::atomic<bool> stopping_{false};
  std::thread sender_;
};
