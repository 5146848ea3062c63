// case: main never mentions a signal; a helper object whose constructor is in another file is given the way to stop

#include <atomic>
#include <functional>
#include <thread>

class ProcessGlue {
public:
    explicit ProcessGlue(std::function<void()> onLeave);
    ~ProcessGlue();
};
void relayOneMessage();

class Relay {
public:
    ~Relay() {
        stop();
        wait();
    }
    void start() {
        worker_ = std::thread([this] {
            while (!ended_) relayOneMessage();
        });
    }
    void stop() { ended_ = true; }
    void wait() {
        if (worker_.joinable()) worker_.join();
    }
private:
    std::atomic<bool> ended_{false};
    std::thread worker_;
};

int main() {
    Relay relay;
    ProcessGlue glue([&relay] { relay.stop(); });
    relay.start();
    relay.wait();
}
