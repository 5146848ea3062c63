// case: the server counts its detached sessions, and its destructor waits until the last one has left

#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

class Detachable {
public:
  virtual ~Detachable() = default;
  void launch() {
    std::thread([this] {
      run();
      delete this;
    }).detach();
  }

private:
  virtual void run() = 0;
};

class QuoteServer {
public:
  ~QuoteServer() {
    std::unique_lock<std::mutex> lock(mutex_);
    idle_.wait(lock, [this] { return sessions_ == 0; });
  }
  void admit(int client) {
    std::lock_guard<std::mutex> lock(mutex_);
    (new Session(*this, client))->launch();
    ++sessions_;
  }

private:
  struct Session : Detachable {
    Session(QuoteServer &server, int client) : server_(server), client_(client) {}
    void run() override { server_.serve(client_); }
    QuoteServer &server_;
    int client_;
  };

  void serve(int client) {
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    std::lock_guard<std::mutex> lock(mutex_);
    served_.push_back(client);
    if (--sessions_ == 0)
      idle_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable idle_;
  int sessions_ = 0;
  std::vector<int> served_;
};

int main() {
  auto server = std::make_unique<QuoteServer>();
  server->admit(1);
  server->admit(2);
  server.reset();
  std::this_thread::sleep_for(std::chrono::milliseconds(150));
}
