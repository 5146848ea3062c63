// case: in Paho C++ 1.2, stop_consuming destroys the queue under its blocked reader
#include <mqtt/async_client.h>
#include <atomic>
#include <thread>
class Reader {
public:
  explicit Reader(const std::string &uri) : client_(uri, "reader") {}
  void start() {
    client_.start_consuming();
    client_.connect()->wait();
    thread_ = std::thread([this] { while (!quit_) client_.consume_message(); });
  }
  void stop() { quit_ = true; client_.stop_consuming(); thread_.join(); client_.disconnect()->wait(); } // expect: shutdown-hang 'thread_'
private:
  mqtt::async_client client_;
  std::atomic<bool> quit_{false};
  std::thread thread_;
};
