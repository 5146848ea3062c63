// case: a worker that connects its link expects a close; one that only uses it does not
#include <atomic>
#include <thread>

struct Link {
  bool connectTo(const char *address);
  void pump();
  void close();
};

class Feed {
public:
  void start() {
    thread_ = std::thread([this] {
      while (!done_)
        if (link_.connectTo("feed")) link_.pump();
    });
  }
  void stop() {
    done_ = true;
    link_.close();
    thread_.join();
  }

private:
  Link link_;
  std::atomic<bool> done_{false};
  std::thread thread_;
};

class Uploader {
public:
  void start() {
    link_.connectTo("store");
    thread_ = std::thread([this] {
      while (!done_) link_.pump();
    });
  }
  void stop() {
    done_ = true;
    link_.close(); // expect: shutdown-order 'link_'
    thread_.join();
  }

private:
  Link link_;
  std::atomic<bool> done_{false};
  std::thread thread_;
};
