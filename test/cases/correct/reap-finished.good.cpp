// case: finished sessions are reaped early and the rest at the end

#include <atomic>
#include <list>
#include <thread>
#include <unistd.h>

class Sessions {
    struct One {
        std::atomic<bool> done{false};
        std::thread t;
    };
    std::list<One> all_;
    std::atomic<bool> abort_{false};
    void reap(bool every) {
        all_.remove_if([every](One &o) {
            if (!every && !o.done) {
                return false;
            }
            if (o.t.joinable()) {
                o.t.join();
            }
            return true;
        });
    }

public:
    void spawn(int steps) {
        reap(false);
        One &o = all_.emplace_back();
        o.t = std::thread([this, &o, steps] {
            for (int i = 0; i < steps && !abort_; ++i) {
                usleep(1000);
            }
            o.done = true;
        });
    }

    ~Sessions() {
        abort_ = true;
        reap(true);
    }
};
