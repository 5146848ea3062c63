// case: each upload is detached with this and nothing awaits it

#include <mutex>
#include <thread>
#include <vector>

class Uploader {
public:
  void upload(int part) {
    std::thread([this, part] { record(part); }).detach(); // expect: missing-wait upload
  }
private:
  void record(int part) { std::lock_guard l(m_); sent_.push_back(part); }
  std::mutex m_;
  std::vector<int> sent_;
};
