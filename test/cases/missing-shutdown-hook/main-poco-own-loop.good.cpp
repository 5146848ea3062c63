// case: the application waits for the termination request
// std: c++20

#include <Poco/Util/ServerApplication.h>
#include <chrono>
#include <stop_token>
#include <string>
#include <thread>
#include <vector>

class Agent : public Poco::Util::ServerApplication {
  int main(const std::vector<std::string> &) override {
    std::jthread report([](std::stop_token s) { while (!s.stop_requested()) std::this_thread::sleep_for(std::chrono::milliseconds(100)); });
    waitForTerminationRequest();
    return EXIT_OK;
  }
};
int main(int argc, char **argv) {
  Agent agent;
  return agent.run(argc, argv);
}
