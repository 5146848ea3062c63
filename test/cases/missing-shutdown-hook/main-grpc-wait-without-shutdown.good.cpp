// case: SIGTERM is blocked before any thread starts, and a sigwait thread calls Shutdown() so Wait() returns
// pkg: grpc++
// std: c++17

#include <cstdio>
#include <grpcpp/generic/async_generic_service.h>
#include <grpcpp/security/server_credentials.h>
#include <grpcpp/server.h>
#include <grpcpp/server_builder.h>
#include <memory>
#include <signal.h>
#include <thread>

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

int main() {
  sigset_t stopSignals;
  sigemptyset(&stopSignals);
  sigaddset(&stopSignals, SIGINT);
  sigaddset(&stopSignals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &stopSignals, nullptr);

  FareHost host;
  if (!host.start("127.0.0.1:0"))
    return 1;
  std::thread stopper([&] {
    int number = 0;
    sigwait(&stopSignals, &number);
    host.stop();
  });
  host.wait();
  stopper.join();
  std::puts("flushed fare quotes");
  return 0;
}
