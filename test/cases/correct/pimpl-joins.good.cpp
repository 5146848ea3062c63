// case: the facade's stop() forwards to a hidden implementation that ends and joins the thread

#include <atomic>
#include <chrono>
#include <memory>
#include <thread>

class TideGauge {
public:
    TideGauge();
    ~TideGauge();
    void start();
    void stop();
private:
    struct Impl;
    std::unique_ptr<Impl> d_;
};

struct TideGauge::Impl {
    ~Impl() { windDown(); }
    void windDown() {
        live = false;
        if (sampler.joinable()) sampler.join();
    }
    void sample() {
        while (live) {
            ++samples;
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        }
    }
    std::atomic<bool> live{false};
    std::atomic<long> samples{0};
    std::thread sampler;
};

TideGauge::TideGauge() : d_(std::make_unique<Impl>()) {}
TideGauge::~TideGauge() = default;
void TideGauge::start() {
    if (d_->live.exchange(true)) return;
    d_->sampler = std::thread(&Impl::sample, d_.get());
}
void TideGauge::stop() { d_->windDown(); }
