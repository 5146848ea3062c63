// Stand-ins for the frameworks that Debian 12 does not package.
#pragma once
#pragma GCC system_header

namespace drogon {
struct HttpAppFramework {
  HttpAppFramework& disableSigtermHandling();
  void run();
};
HttpAppFramework& app();
}

namespace crow {
template <class... Middleware> struct Crow {
  Crow& signal_clear();
  Crow& signal_add(int number);
  void run();
};
using SimpleApp = Crow<>;
}

namespace seastar {
struct app_template {
  int run(int argc, char** argv, void (*body)());
};
}

namespace userver::utils {
int DaemonMain(int argc, char** argv);
}

namespace rclcpp {
struct Node {};
void init(int argc, char** argv);
void spin(Node* node);
void shutdown();
}

namespace oatpp::network {
struct Server {
  void run();
  void stop();
};
}

namespace folly {
struct EventBase {
  void loopForever();
  void terminateLoopSoon();
};
struct AsyncSignalHandler {
  explicit AsyncSignalHandler(EventBase* base);
  void registerSignalHandler(int number);
  virtual void signalReceived(int number) noexcept = 0;
};
}
