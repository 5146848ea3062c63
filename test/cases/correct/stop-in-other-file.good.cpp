// case: start() is here while the destructor, stop() and the loop are defined in another file of the same class

#include <atomic>
#include <thread>

class BallotCounter {
public:
    BallotCounter();
    ~BallotCounter();
    void start();
    void stop();
private:
    void tally();
    void audit();
    std::atomic<bool> counting_{false};
    std::thread tallyThread_;
    std::thread auditThread_;
};

BallotCounter::BallotCounter() = default;

void BallotCounter::start() {
    if (counting_.exchange(true)) return;
    tallyThread_ = std::thread(&BallotCounter::tally, this);
    auditThread_ = std::thread(&BallotCounter::audit, this);
}
