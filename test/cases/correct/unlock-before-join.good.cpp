// case: the lock is still in scope at the join but was released by an explicit unlock()

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

void publishScore(int score);

class Scoreboard {
public:
    Scoreboard() : announcer_([this] { announce(); }) {}
    ~Scoreboard() { shutdown(); }
    void shutdown() {
        auto hold = acquire();
        if (over_) return;
        over_ = true;
        wake_.notify_one();
        hold.unlock();
        announcer_.join();
    }
private:
    std::unique_lock<std::mutex> acquire() { return std::unique_lock<std::mutex>(mutex_); }
    void announce() {
        auto hold = acquire();
        while (!over_) {
            if (scores_.empty()) {
                wake_.wait(hold);
                continue;
            }
            publishScore(scores_.front());
            scores_.pop_front();
        }
    }
    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<int> scores_;
    bool over_ = false;
    std::thread announcer_;
};
