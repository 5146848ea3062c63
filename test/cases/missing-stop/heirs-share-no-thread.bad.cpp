// case: a far call can stop another heir of the same base, but not the one that stop() forgets
#include <atomic>
#include <thread>

class Runner {
protected:
  ~Runner() = default;
  void launch() {
    thread_ = std::thread([this] {
      while (!done_)
        std::this_thread::yield();
    });
  }
  void halt() {
    done_ = true;
    thread_.join();
  }

private:
  std::atomic<bool> done_{false};
  std::thread thread_;
};

struct Receiver : Runner {
  void start() { launch(); }
  void stop() { halt(); }
};

struct Sender : Runner {
  void start() { launch(); }
  void stop() { halt(); }
};

Sender sender;

class Server;
struct Listener {
  virtual void closing(Server &) = 0;
};
#define LISTENER(name)                                                                             \
  struct name : Listener {                                                                         \
    void closing(Server &) override { sender.stop(); }                                             \
  };
LISTENER(A) LISTENER(B) LISTENER(C) LISTENER(D) LISTENER(E) LISTENER(F) LISTENER(G) LISTENER(H) LISTENER(I)

class Server {
public:
  explicit Server(Listener &listener) : listener_(listener) {}
  void start() { receiver_.start(); } // expect: missing-stop 'receiver_.thread_'
  void stop() { listener_.closing(*this); }

private:
  Listener &listener_;
  Receiver receiver_;
};
