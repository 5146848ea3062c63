// case: there is no stop flag; an empty job pushed through the ordinary submit path ends the endless loop

#include <condition_variable>
#include <functional>
#include <mutex>
#include <queue>
#include <thread>
#include <utility>

class MailRoom {
public:
    MailRoom() : clerk_(&MailRoom::sort, this) {}
    ~MailRoom() {
        submit(nullptr);
        clerk_.join();
    }
    void submit(std::function<void()> job) {
        std::lock_guard<std::mutex> hold(mutex_);
        jobs_.push(std::move(job));
        arrived_.notify_one();
    }
private:
    std::function<void()> take() {
        std::unique_lock<std::mutex> hold(mutex_);
        arrived_.wait(hold, [this] { return !jobs_.empty(); });
        auto job = std::move(jobs_.front());
        jobs_.pop();
        return job;
    }
    void sort() {
        while (auto job = take()) job();
    }
    std::mutex mutex_;
    std::condition_variable arrived_;
    std::queue<std::function<void()>> jobs_;
    std::thread clerk_;
};
