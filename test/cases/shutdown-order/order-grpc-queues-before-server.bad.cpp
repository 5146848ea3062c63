// case: stop() shuts the completion queues down before the gRPC server that still posts to them.
// pkg: grpc++

#include <chrono>
#include <functional>
#include <grpcpp/grpcpp.h>
#include <memory>
#include <thread>
#include <vector>

class FareService {
public:
  ~FareService() { stop(); }

  bool start(grpc::ServerBuilder &builder, unsigned width) {
    for (unsigned i = 0; i < width; ++i)
      queues_.push_back(builder.AddCompletionQueue());
    server_ = builder.BuildAndStart();
    for (auto &queue : queues_)
      drainers_.emplace_back(&FareService::drain, queue.get());
    return server_ != nullptr;
  }

  void stop() {
    if (drainers_.empty())
      return;
    closeQueues();
    if (server_)
      server_->Shutdown(std::chrono::system_clock::now() + std::chrono::seconds(3));
    for (auto &drainer : drainers_)
      drainer.join();
    drainers_.clear();
  }

private:
  void closeQueues() {
    for (auto &queue : queues_)
      queue->Shutdown(); // expect: shutdown-order 'queues_'
  }

  static void drain(grpc::ServerCompletionQueue *queue) {
    void *tag = nullptr;
    bool ok = false;
    while (queue->Next(&tag, &ok))
      (*static_cast<std::function<void(bool)> *>(tag))(ok);
  }

  std::vector<std::unique_ptr<grpc::ServerCompletionQueue>> queues_;
  std::unique_ptr<grpc::Server> server_;
  std::vector<std::thread> drainers_;
};
