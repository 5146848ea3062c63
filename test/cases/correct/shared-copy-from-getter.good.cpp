// case: the pointer that lookup() returns is one more owner, so its end destroys nothing
// std: c++20
#include <atomic>
#include <map>
#include <memory>
#include <thread>

struct Row { std::atomic<int> hits{0}; };

class Sender {
public:
  Sender() : thread_([this] { while (!quit_) touch(); }) {}
  void stop() {
    quit_ = true;
    touch();
    thread_.join();
  }

private:
  std::shared_ptr<Row> lookup() {
    std::shared_ptr<Row> found;
    auto it = rows_.find(1);
    if (it != rows_.end()) found = it->second;
    return found;
  }
  void touch() { if (auto row = lookup()) ++row->hits; }
  std::map<int, std::shared_ptr<Row>> rows_{{1, std::make_shared<Row>()}};
  std::atomic<bool> quit_{false};
  std::thread thread_;
};
