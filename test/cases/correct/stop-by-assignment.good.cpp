// case: assigning an empty jthread and clearing a vector of them request the stop and join
// std: c++20

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stop_token>
#include <thread>
#include <vector>

void stirVat(int vat);

class Brewery {
public:
    void start() {
        foreman_ = std::jthread([this](std::stop_token token) {
            std::unique_lock<std::mutex> hold(mutex_);
            while (orders_.wait(hold, token, [this] { return waiting_ > 0; })) --waiting_;
        });
        for (int vat = 0; vat < 3; ++vat)
            stirrers_.emplace_back([vat](std::stop_token token) {
                while (!token.stop_requested()) stirVat(vat);
            });
    }
    void stop() {
        stirrers_.clear();
        foreman_ = {};
    }
private:
    std::mutex mutex_;
    std::condition_variable_any orders_;
    int waiting_ = 0;
    std::vector<std::jthread> stirrers_;
    std::jthread foreman_;
};
