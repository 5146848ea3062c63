// case: the one implementation of the interface closes its socket while the thread still reads from it
#include <atomic>
#include <memory>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

struct Channel {
  virtual ~Channel() = default;
  virtual long receive(char *into) = 0;
  virtual void stop() = 0;
};

class SocketChannel : public Channel {
public:
  explicit SocketChannel(int socket) : socket_(socket) {}
  long receive(char *into) override { return recv(socket_, into, 1, MSG_DONTWAIT); }
  void stop() override { close(socket_); }

private:
  int socket_;
};

class Session {
public:
  explicit Session(std::shared_ptr<Channel> channel) : channel_(channel) {
    reader_ = std::thread([this] {
      for (char next; !finished_;)
        channel_->receive(&next);
    });
  }
  ~Session() {
    finished_ = true;
    channel_->stop(); // expect: shutdown-order socket_
    reader_.join();
  }

private:
  std::shared_ptr<Channel> channel_;
  std::atomic<bool> finished_{false};
  std::thread reader_;
};
