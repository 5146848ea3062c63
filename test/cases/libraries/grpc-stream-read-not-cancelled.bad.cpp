// case: the watcher blocks reading a server stream, and stop() never cancels the call
// pkg: grpc++
#include <atomic>
#include <grpcpp/grpcpp.h>
#include <grpcpp/impl/rpc_method.h>
#include <grpcpp/support/sync_stream.h>
#include <memory>
#include <thread>

class Watch {
public:
  void start(grpc::ChannelInterface &channel, const grpc::internal::RpcMethod &method, const grpc::ByteBuffer &request) {
    stream_.reset(grpc::internal::ClientReaderFactory<grpc::ByteBuffer>::Create(&channel, method, &context_, request));
    watcher_ = std::thread([this] {
      grpc::ByteBuffer update;
      while (!done_ && stream_->Read(&update))
        ++updates_;
    });
  }
  void stop() {
    done_ = true;
    watcher_.join(); // expect: shutdown-hang watcher_
  }

private:
  grpc::ClientContext context_;
  std::unique_ptr<grpc::ClientReader<grpc::ByteBuffer>> stream_;
  long updates_ = 0;
  std::atomic<bool> done_{false};
  std::thread watcher_;
};
