// case: disconnect() only sends a goodbye, and its name must not count where the call is too far to follow
#include <atomic>
#include <thread>

struct Stream {
  int sent = 0;
  void connect() { sent = 0; }
  void disconnect() { ++sent; }
};
struct Hop8 { void finish(Stream &s) { s.disconnect(); } };
struct Hop7 { Hop8 *next; void finish(Stream &s) { next->finish(s); } };
struct Hop6 { Hop7 *next; void finish(Stream &s) { next->finish(s); } };
struct Hop5 { Hop6 *next; void finish(Stream &s) { next->finish(s); } };
struct Hop4 { Hop5 *next; void finish(Stream &s) { next->finish(s); } };
struct Hop3 { Hop4 *next; void finish(Stream &s) { next->finish(s); } };
struct Hop2 { Hop3 *next; void finish(Stream &s) { next->finish(s); } };
struct Hop1 { Hop2 *next; void finish(Stream &s) { next->finish(s); } };

class Session {
public:
  explicit Session(Hop1 *route) : route_(route) {}
  void start() {
    worker_ = std::thread([this] {
      while (!done_)
        ++stream_.sent;
    });
  }
  void stop() {
    route_->finish(stream_);
    done_ = true;
    worker_.join();
  }

private:
  Hop1 *route_;
  Stream stream_;
  std::atomic<bool> done_{false};
  std::thread worker_;
};
