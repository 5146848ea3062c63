// case: stop() shuts the gRPC server down and joins threads blocked in Next() on completion queues that are never shut down.
// pkg: grpc++

#include <functional>
#include <grpcpp/grpcpp.h>
#include <memory>
#include <thread>
#include <vector>

class SeatBookingApi {
public:
  ~SeatBookingApi() { stop(); }

  void start(grpc::ServerBuilder &builder, std::size_t width) {
    for (std::size_t i = 0; i < width; ++i)
      queues_.emplace_back(builder.AddCompletionQueue());
    server_ = builder.BuildAndStart();
    for (std::size_t i = 0; i < width; ++i)
      handlers_.emplace_back([this, i] { handle(i); });
  }

  void stop() {
    if (handlers_.empty())
      return;
    if (server_)
      server_->Shutdown();
    for (auto &handler : handlers_)
      handler.join(); // expect: shutdown-hang 'handlers_'
    handlers_.clear();
  }

private:
  void handle(std::size_t index) {
    void *tag = nullptr;
    bool ok = false;
    while (queues_[index]->Next(&tag, &ok))
      (*static_cast<std::function<void(bool)> *>(tag))(ok);
  }

  std::vector<std::unique_ptr<grpc::ServerCompletionQueue>> queues_;
  std::unique_ptr<grpc::Server> server_;
  std::vector<std::thread> handlers_;
};
