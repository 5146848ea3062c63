// case: a stop_callback wakes the poll of a jthread
// std: c++20

#include <ev.h>
#include <poll.h>
#include <stdexcept>
#include <stop_token>
#include <thread>
#include <sys/eventfd.h>
#include <unistd.h>
#include <chrono>

using namespace std::chrono_literals;

struct Event {
    int fd = eventfd(0, 0);
    Event() {
        if (fd < 0) {
            throw std::runtime_error("eventfd");
        }
    }
    Event(const Event &) = delete;
    ~Event() {
        close(fd);
    }
};

class Sleeper {
    Event ev_;
    std::jthread t_;
    void body(std::stop_token st) {
        std::stop_callback cb(st, [this] {
            eventfd_write(ev_.fd, 1);
        });
        pollfd p{ev_.fd, POLLIN, 0};
        while (!st.stop_requested()) {
            poll(&p, 1, -1);
        }
    }

public:
    Sleeper() : t_([this](std::stop_token s) {
        body(s);
    }) {}
};

int main() {
    Sleeper s;
    std::this_thread::sleep_for(5ms);
}
