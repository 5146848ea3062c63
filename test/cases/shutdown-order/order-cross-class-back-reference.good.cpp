// case: The destructor resets the compactor, which joins its thread, before the page cache that the thread uses.
// std: c++20

#include <chrono>
#include <memory>
#include <stop_token>
#include <thread>
#include <vector>

class PageCache {
public:
  void evictOne() { ages_[next_++ % ages_.size()] = 0; }

private:
  std::vector<int> ages_ = std::vector<int>(64);
  std::size_t next_ = 0;
};

class Archive;

class Compactor {
public:
  explicit Compactor(Archive &archive);

private:
  Archive &archive_;
  std::jthread worker_;
};

class Archive {
public:
  void initialize() {
    pages_ = std::make_unique<PageCache>();
    compactor_ = std::make_unique<Compactor>(*this);
  }

  ~Archive() {
    compactor_.reset();
    pages_.reset();
  }

  PageCache &pages() { return *pages_; }

private:
  std::unique_ptr<PageCache> pages_;
  std::unique_ptr<Compactor> compactor_;
};

inline Compactor::Compactor(Archive &archive) : archive_(archive) {
  worker_ = std::jthread([this](std::stop_token token) {
    while (!token.stop_requested()) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
      archive_.pages().evictOne();
    }
  });
}
