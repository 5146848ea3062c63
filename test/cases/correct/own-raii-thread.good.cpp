// case: a home-made thread wrapper ends and joins in its destructor, so resetting the optional is the stop

#include <atomic>
#include <functional>
#include <optional>
#include <pthread.h>
#include <stdexcept>
#include <utility>

class Repeater {
public:
    explicit Repeater(std::function<void()> step) : step_(std::move(step)) {
        if (pthread_create(&id_, nullptr, &Repeater::entry, this) != 0)
            throw std::runtime_error("no thread");
    }
    ~Repeater() {
        leave_ = true;
        pthread_join(id_, nullptr);
    }
private:
    static void* entry(void* raw) {
        auto* self = static_cast<Repeater*>(raw);
        while (!self->leave_) self->step_();
        return nullptr;
    }
    std::function<void()> step_;
    std::atomic<bool> leave_{false};
    pthread_t id_{};
};

class KilnMonitor {
public:
    void start() { poller_.emplace([this] { ++readings_; }); }
    void stop() { poller_ = std::nullopt; }
private:
    std::atomic<long> readings_{0};
    std::optional<Repeater> poller_;
};
