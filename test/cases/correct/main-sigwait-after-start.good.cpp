// case: no handler is installed; the signals from a table are blocked first and collected by sigwait after the start

#include <atomic>
#include <csignal>
#include <pthread.h>
#include <thread>

void meterOneInterval();

class Meter {
public:
    void start() {
        reader_ = std::thread([this] {
            while (!off_) meterOneInterval();
        });
    }
    void stop() {
        off_ = true;
        reader_.join();
    }
private:
    std::atomic<bool> off_{false};
    std::thread reader_;
};

static constexpr int kLeaveOn[] = {SIGHUP, SIGINT, SIGTERM};

int main() {
    sigset_t wanted;
    sigemptyset(&wanted);
    for (int number : kLeaveOn) sigaddset(&wanted, number);
    pthread_sigmask(SIG_BLOCK, &wanted, nullptr);
    Meter meter;
    meter.start();
    int received = 0;
    sigwait(&wanted, &received);
    meter.stop();
}
