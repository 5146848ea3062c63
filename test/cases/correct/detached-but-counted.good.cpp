// case: detached threads use this, but each is counted and the destructor waits for the count to reach zero

#include <condition_variable>
#include <mutex>
#include <thread>

void warmShard(int shard);

class ShardWarmer {
public:
    void start(int shards) {
        for (int shard = 0; shard < shards; ++shard) {
            std::lock_guard<std::mutex> hold(mutex_);
            std::thread([this, shard] {
                warmShard(shard);
                std::lock_guard<std::mutex> leaving(mutex_);
                --inFlight_;
                idle_.notify_all();
            }).detach();
            ++inFlight_;
        }
    }
    ~ShardWarmer() {
        std::unique_lock<std::mutex> hold(mutex_);
        idle_.wait(hold, [this] { return inFlight_ == 0; });
    }
private:
    std::mutex mutex_;
    std::condition_variable idle_;
    int inFlight_ = 0;
};
