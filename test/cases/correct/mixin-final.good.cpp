// case: the most derived mixin owns the thread that calls the virtual

#include <atomic>
#include <memory>
#include <string>
#include <thread>
#include <unistd.h>

struct Task {
    virtual void tick() = 0;
    virtual ~Task() = default;
};

struct Collect : Task {
    std::string log;
    void tick() override {
        log += '.';
    }
};

template <class B> class Threaded final : public B {
    std::atomic<bool> end_{false};
    std::thread t_;

public:
    Threaded() : t_([this] {
        while (!end_) {
            this->tick();
            usleep(300);
        }
    }) {}
    ~Threaded() override {
        end_ = true;
        t_.join();
    }
};

std::unique_ptr<Task> make_task(bool background) {
    if (background) {
        return std::make_unique<Threaded<Collect>>();
    }
    return std::make_unique<Collect>();
}

int main(int argc, char **) {
    auto t = make_task(argc > 1);
}
