// case: the thread uses a callback that was moved out of a local which dies first
#include <atomic>
#include <functional>
#include <memory>
#include <thread>

struct Context {
  std::function<int()> query;
};

struct Table {
  void setQuery(std::function<int()> &&next) { query = std::move(next); }
  std::function<int()> query;
};

class Runner {
public:
  ~Runner() { join(); }
  void run(Context &&context) {
    table_ = std::make_unique<Table>();
    if (context.query)
      table_->setQuery(std::move(context.query));
    thread_ = std::thread([this] {
      while (!stopping_)
        table_->query();
    });
  }
  void join() {
    stopping_ = true;
    if (thread_.joinable())
      thread_.join();
  }

private:
  std::unique_ptr<Table> table_;
  std::atomic<bool> stopping_{false};
  std::thread thread_;
};

static std::pair<int, Context> configure() {
  Context context;
  context.query = [] { return 0; };
  return {1, std::move(context)};
}

int main() {
  auto node = std::make_shared<Runner>();
  try {
    auto settings = configure();
    node->run(std::move(settings.second));
  } catch (...) {
  }
  node->join();
}
