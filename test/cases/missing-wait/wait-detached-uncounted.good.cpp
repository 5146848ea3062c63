// case: uploads are kept and joined

#include <mutex>
#include <thread>
#include <vector>

class Uploader {
public:
  void upload(int part) {
    flights_.emplace_back([this, part] { record(part); });
  }
  ~Uploader() { for (auto &t : flights_) t.join(); }
private:
  void record(int part) { std::lock_guard l(m_); sent_.push_back(part); }
  std::mutex m_;
  std::vector<int> sent_;
  std::vector<std::thread> flights_;
};
