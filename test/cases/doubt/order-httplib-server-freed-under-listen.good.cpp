// case: PreviewSite::stop() only stops the HTTP server, which is freed after the Viewer has joined its thread
// pkg: cpp-httplib

#include <httplib.h>
#include <memory>
#include <stdexcept>
#include <thread>

class PreviewSite {
public:
  PreviewSite() : http_(std::make_unique<httplib::Server>()) {
    http_->Get("/page", [](const httplib::Request &, httplib::Response &reply) {
      reply.set_content("<p>draft</p>", "text/html");
    });
    if (http_->bind_to_any_port("127.0.0.1") < 0)
      throw std::runtime_error("no free port");
  }
  void listen() { http_->listen_after_bind(); }
  bool listening() const { return http_->is_running(); }
  void stop() {
    http_->stop();
  }

private:
  std::unique_ptr<httplib::Server> http_;
};

class Viewer {
public:
  Viewer() {
    listener_ = std::thread([this] { site_.listen(); });
    while (!site_.listening())
      std::this_thread::yield();
  }
  ~Viewer() {
    site_.stop();
    listener_.join();
  }

private:
  PreviewSite site_;
  std::thread listener_;
};

int main() {
  Viewer viewer;
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
}
