// case: a deliberately leaked singleton with a deleted destructor can never die under its detached thread

#include <atomic>
#include <chrono>
#include <ctime>
#include <thread>

class CoarseClock {
public:
    static CoarseClock& instance() {
        static CoarseClock* const only = new CoarseClock;
        return *only;
    }
    ~CoarseClock() = delete;
    std::time_t now() const { return now_; }
private:
    CoarseClock() {
        std::thread([this] {
            for (;;) {
                std::this_thread::sleep_for(std::chrono::milliseconds(250));
                now_ = std::time(nullptr);
            }
        }).detach();
    }
    std::atomic<std::time_t> now_{std::time(nullptr)};
};
