// case: threads come from a factory and are passed by reference to a helper whose body is in another file

#include <atomic>
#include <functional>
#include <optional>
#include <thread>
#include <utility>

namespace sys {
std::optional<std::thread> spawnNamed(const char* name, std::function<void()> body);
bool reap(std::thread& thread);
}
void compactOneSegment();

class SegmentKeeper {
public:
    ~SegmentKeeper() {
        Stop();
        Join();
    }
    bool Start() {
        auto made = sys::spawnNamed("compact", [this] {
            while (!halt_) compactOneSegment();
        });
        if (!made) return false;
        compactor_ = std::move(*made);
        return true;
    }
    void Stop() { halt_ = true; }
    void Join() { sys::reap(compactor_); }
private:
    std::atomic<bool> halt_{false};
    std::thread compactor_;
};
