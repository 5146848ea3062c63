// case: the server and then its queue shut down, and main awaits SIGTERM
// pkg: grpc++
#include <csignal>
#include <grpcpp/server.h>
#include <grpcpp/server_builder.h>
#include <thread>

struct Api {
  void start(grpc::ServerBuilder& builder) { server_ = builder.BuildAndStart(); }
  void stop() {
    server_->Shutdown();
    server_->Wait();
  }
  std::unique_ptr<grpc::Server> server_;
};

struct AsyncApi {
  void start(grpc::ServerBuilder& builder) {
    queue_ = builder.AddCompletionQueue();
    server_ = builder.BuildAndStart();
    thread_ = std::thread([this] {
      void* tag;
      bool ok;
      while (queue_->Next(&tag, &ok)) ++events_;
    });
  }
  void stop() {
    server_->Shutdown();
    queue_->Shutdown();
    thread_.join();
  }
  int events_ = 0;
  std::unique_ptr<grpc::ServerCompletionQueue> queue_;
  std::unique_ptr<grpc::Server> server_;
  std::thread thread_;
};

int main() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  grpc::ServerBuilder builder;
  std::unique_ptr<grpc::Server> server = builder.BuildAndStart();
  std::thread closer([&] {
    int received;
    sigwait(&signals, &received);
    server->Shutdown();
  });
  server->Wait();
  closer.join();
}
