// case: main blocks in the gRPC server's Wait() and nothing turns SIGTERM into Shutdown()
// pkg: grpc++
// std: c++17

#include <cstdio>
#include <grpcpp/generic/async_generic_service.h>
#include <grpcpp/security/server_credentials.h>
#include <grpcpp/server.h>
#include <grpcpp/server_builder.h>
#include <memory>

class FareHost {
public:
  ~FareHost() { stop(); }

  bool start(const std::string &address) {
    grpc::ServerBuilder builder;
    builder.AddListeningPort(address, grpc::InsecureServerCredentials());
    builder.RegisterCallbackGenericService(&fares_);
    server_ = builder.BuildAndStart();
    return server_ != nullptr;
  }
  void wait() { server_->Wait(); }
  void stop() {
    if (server_)
      server_->Shutdown(std::chrono::system_clock::now() + std::chrono::seconds(5));
  }

private:
  grpc::CallbackGenericService fares_;
  std::unique_ptr<grpc::Server> server_;
};

int main() { // expect: missing-shutdown-hook 'main'
  FareHost host;
  if (!host.start("127.0.0.1:0"))
    return 1;
  host.wait();
  std::puts("flushed fare quotes");
  return 0;
}
