// case: the session owns the socket that it was constructed with, and joins its reader without waking it from recv()

#include <atomic>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

class ReplicaSession {
public:
  // Takes ownership of an accepted socket.
  explicit ReplicaSession(int socket) : socket_(socket) {}

  ~ReplicaSession() {
    stopping_ = true;
    if (reader_.joinable())
      reader_.join(); // expect: shutdown-hang 'reader_'
    ::close(socket_);
  }

  void start() { reader_ = std::thread(&ReplicaSession::receive, this); }
  long received() const { return received_; }

private:
  void receive() {
    char block[512];
    while (!stopping_) {
      const ssize_t size = ::recv(socket_, block, sizeof block, 0);
      if (size <= 0)
        return;
      received_ += size;
    }
  }

  const int socket_;
  std::atomic<long> received_{0};
  std::atomic<bool> stopping_{false};
  std::thread reader_;
};
