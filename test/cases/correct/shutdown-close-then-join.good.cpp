// case: shutdown() wakes the reader, then close() comes before the join; nothing opens a descriptor meanwhile, so a late recv() only fails and ends the reader
#include <netinet/in.h>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

class Tap {
public:
  ~Tap() { stop(); }
  void start(const sockaddr_in &peer) {
    fd_ = ::socket(AF_INET, SOCK_STREAM, 0);
    if (fd_ < 0) return;
    open_ = true;
    (void)::connect(fd_, reinterpret_cast<const sockaddr *>(&peer), sizeof peer);
    reader_ = std::thread([this] {
      char byte;
      while (::recv(fd_, &byte, 1, 0) > 0) {}
    });
  }
  void stop() {
    if (open_) {
      ::shutdown(fd_, SHUT_RDWR);
      ::close(fd_);
      open_ = false;
    }
    if (reader_.joinable()) reader_.join();
  }

private:
  int fd_ = -1;
  bool open_ = false;
  std::thread reader_;
};
