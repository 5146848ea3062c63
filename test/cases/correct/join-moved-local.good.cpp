// case: the thread is moved to a local under the lock and joined after the lock is released

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

class LabelPrinter {
public:
    ~LabelPrinter() { stop(); }
    void start() {
        std::lock_guard<std::mutex> hold(mutex_);
        if (spooler_.joinable() || closed_) return;
        spooler_ = std::thread([this] { spool(); });
    }
    void stop() {
        std::thread leaving;
        {
            std::lock_guard<std::mutex> hold(mutex_);
            closed_ = true;
            leaving = std::exchange(spooler_, std::thread{});
        }
        changed_.notify_all();
        if (leaving.joinable()) leaving.join();
    }
private:
    void spool() {
        std::unique_lock<std::mutex> hold(mutex_);
        for (;;) {
            changed_.wait(hold, [this] { return closed_ || pending_ > 0; });
            if (closed_) return;
            --pending_;
        }
    }
    std::mutex mutex_;
    std::condition_variable changed_;
    bool closed_ = false;
    int pending_ = 0;
    std::thread spooler_;
};
