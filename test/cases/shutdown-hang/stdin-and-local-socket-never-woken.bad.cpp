// case: one reader sleeps on standard input, and one on a socket that is local to its thread
// pkg: libzmq
#include <atomic>
#include <thread>
#include <unistd.h>
#include <zmq.hpp>

class Console {
public:
  void start() {
    reader_ = std::thread([this] {
      char key;
      while (!done_ && ::read(STDIN_FILENO, &key, 1) == 1)
        ++keys_;
    });
  }
  void stop() {
    done_ = true;
    reader_.join(); // expect: shutdown-hang 'reader_', which is blocked
  }

private:
  std::atomic<bool> done_{false};
  int keys_ = 0;
  std::thread reader_;
};

class Feed {
public:
  void start() { reader_ = std::thread(&Feed::receive, this); }
  void stop() {
    done_ = true;
    reader_.join(); // expect: shutdown-hang 'reader_', which is blocked
  }

private:
  void receive() {
    zmq::socket_t quotes(context_, ZMQ_SUB);
    while (!done_) {
      zmq::message_t quote;
      (void)quotes.recv(quote);
    }
  }

  zmq::context_t context_;
  std::atomic<bool> done_{false};
  std::thread reader_;
};
