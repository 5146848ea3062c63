// case: detach is only the fallback for when the last owner is the worker itself, which keeps the object alive

#include <atomic>
#include <memory>
#include <thread>

bool pumpOneFrame();

class CaptionFeed : public std::enable_shared_from_this<CaptionFeed> {
public:
    ~CaptionFeed() {
        if (!pump_.joinable()) return;
        if (pump_.get_id() == std::this_thread::get_id())
            pump_.detach();
        else
            pump_.join();
    }
    void start() {
        if (pump_.joinable()) return;
        pump_ = std::thread([this, keep = shared_from_this()] {
            while (!ended_ && pumpOneFrame()) ++frames_;
        });
    }
    void stop() { ended_ = true; }
private:
    std::atomic<bool> ended_{false};
    std::atomic<long> frames_{0};
    std::thread pump_;
};
