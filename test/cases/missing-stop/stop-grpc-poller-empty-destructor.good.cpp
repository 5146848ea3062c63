// case: The destructor shuts down the server, then the queue, and joins the polling thread.
// pkg: grpc++

#include <chrono>
#include <functional>
#include <grpcpp/grpcpp.h>
#include <memory>
#include <stdexcept>
#include <string>
#include <thread>

class KioskAdminApi {
public:
  KioskAdminApi(const std::string &address, grpc::Service *service) {
    grpc::ServerBuilder builder;
    builder.AddListeningPort(address, grpc::InsecureServerCredentials());
    builder.RegisterService(service);
    events_ = builder.AddCompletionQueue();
    server_ = builder.BuildAndStart();
    if (!server_)
      throw std::runtime_error("cannot listen on " + address);
    poller_ = std::thread(&KioskAdminApi::dispatch, this);
  }

  ~KioskAdminApi() {
    server_->Shutdown(std::chrono::system_clock::now());
    events_->Shutdown();
    poller_.join();
  }

private:
  void dispatch() {
    void *tag = nullptr;
    bool ok = false;
    while (events_->Next(&tag, &ok)) {
      std::unique_ptr<std::function<void(bool)>> step(static_cast<std::function<void(bool)> *>(tag));
      (*step)(ok);
    }
  }

  std::unique_ptr<grpc::ServerCompletionQueue> events_;
  std::unique_ptr<grpc::Server> server_;
  std::thread poller_;
};
