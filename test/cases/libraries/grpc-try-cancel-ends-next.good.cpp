// case: cancelling the call completes its pending operation, so the reader leaves Next before the queue is shut down
// pkg: grpc++
#include <grpcpp/generic/generic_stub.h>
#include <grpcpp/grpcpp.h>
#include <thread>

class Watch {
public:
  void start(grpc::GenericStub &stub) {
    call_ = stub.PrepareCall(&context_, "/news.Feed/Watch", &queue_);
    call_->StartCall(this);
    reader_ = std::thread([this] {
      void *tag = nullptr;
      bool ok = false;
      while (queue_.Next(&tag, &ok) && ok)
        call_->Read(&update_, this);
    });
  }
  void stop() {
    context_.TryCancel();
    reader_.join();
    queue_.Shutdown();
  }

private:
  grpc::CompletionQueue queue_;
  grpc::ClientContext context_;
  grpc::ByteBuffer update_;
  std::unique_ptr<grpc::GenericClientAsyncReaderWriter> call_;
  std::thread reader_;
};
