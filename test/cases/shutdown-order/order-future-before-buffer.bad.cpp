// case: the async future is declared before the vector that its task fills

#include <atomic>
#include <chrono>
#include <future>
#include <string>
#include <thread>
#include <vector>

class Export {
public:
  void start() { job_ = std::async(std::launch::async, [this] { while (!cancel_) { rows_.push_back("row"); std::this_thread::sleep_for(std::chrono::milliseconds(5)); } }); }
  ~Export() { cancel_ = true; }
private:
  std::atomic<bool> cancel_{false};
  std::future<void> job_;
  std::vector<std::string> rows_; // expect: shutdown-order rows_
};
