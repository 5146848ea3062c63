// case: stop() joins only the supervisor, which joins the workers itself before it returns

#include <atomic>
#include <chrono>
#include <list>
#include <thread>

void weighNextCrate(int scale);

class WeighStation {
public:
    ~WeighStation() { stop(); }
    void start() {
        if (open_.exchange(true)) return;
        for (int scale = 0; scale < 4; ++scale)
            scales_.emplace_back([this, scale] {
                while (open_) weighNextCrate(scale);
            });
        supervisor_ = std::thread(&WeighStation::supervise, this);
    }
    void stop() {
        open_ = false;
        if (supervisor_.joinable()) supervisor_.join();
    }
private:
    void supervise() {
        while (open_) std::this_thread::sleep_for(std::chrono::milliseconds(100));
        while (!scales_.empty()) {
            scales_.front().join();
            scales_.pop_front();
        }
    }
    std::atomic<bool> open_{false};
    std::list<std::thread> scales_;
    std::thread supervisor_;
};
