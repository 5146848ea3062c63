// case: the thread that serves is joined, but its server is not stopped
// pkg: thrift
#include <thread>
#include <thrift/server/TSimpleServer.h>

using namespace apache::thrift;

class Rpc {
public:
  void start(std::shared_ptr<TProcessor> processor, std::shared_ptr<transport::TServerTransport> port) {
    server_ = std::make_unique<server::TSimpleServer>(processor, port, nullptr, nullptr);
    thread_ = std::thread([this] { server_->serve(); });
  }
  void stop() {
    thread_.join(); // expect: shutdown-hang thread_
  }

private:
  std::unique_ptr<server::TSimpleServer> server_;
  std::thread thread_;
};
