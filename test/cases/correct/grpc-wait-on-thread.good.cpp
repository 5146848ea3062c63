// case: Shutdown ends the Wait on the helper thread
// pkg: grpc++

#include <grpcpp/grpcpp.h>
#include <memory>
#include <thread>

class RpcHost {
  std::unique_ptr<grpc::Server> server_;
  std::thread t_;
public:
  explicit RpcHost(grpc::ServerBuilder &b) : server_(b.BuildAndStart()) {
    if (server_) t_ = std::thread([this] { server_->Wait(); });
  }
  ~RpcHost() {
    if (!server_) return;
    server_->Shutdown();
    t_.join();
  }
};
