// case: each client is served by a detached, self-deleting Session that calls the server, and the server's destructor does not wait for them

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
  void admit(int client) {
    (new Session(*this, client))->launch(); // expect: missing-wait admit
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
  }

  std::mutex mutex_;
  std::vector<int> served_;
};

int main() {
  auto server = std::make_unique<QuoteServer>();
  server->admit(1);
  server->admit(2);
  server.reset();
  std::this_thread::sleep_for(std::chrono::milliseconds(150));
}
