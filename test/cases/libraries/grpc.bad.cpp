// case: Wait has no Shutdown, the queue is never shut down, and main has no handler
// pkg: grpc++
#include <csignal>
#include <grpcpp/server.h>
#include <grpcpp/server_builder.h>
#include <thread>

struct Api {
  void start(grpc::ServerBuilder& builder) { server_ = builder.BuildAndStart(); }
  void stop() {
    server_->Wait(); // expect: shutdown-hang server_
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
    thread_.join(); // expect: shutdown-hang thread_
  }
  int events_ = 0;
  std::unique_ptr<grpc::ServerCompletionQueue> queue_;
  std::unique_ptr<grpc::Server> server_;
  std::thread thread_;
};

int main() { // expect: missing-shutdown-hook main
  grpc::ServerBuilder builder;
  std::unique_ptr<grpc::Server> server = builder.BuildAndStart();
  server->Wait();
}
