// case: the timer is never named at shutdown; an async wake-up walks the loop and closes every handle
// pkg: libuv

#include <thread>
#include <uv.h>

class SprinklerClock {
public:
    SprinklerClock() {
        uv_loop_init(&loop_);
        uv_async_init(&loop_, &leave_, [](uv_async_t* self) { uv_walk(self->loop, closeOne, nullptr); });
        uv_timer_init(&loop_, &minute_);
        minute_.data = this;
        uv_timer_start(&minute_, [](uv_timer_t* t) { ++static_cast<SprinklerClock*>(t->data)->minutes_; }, 0, 60000);
        runner_ = std::thread([this] { uv_run(&loop_, UV_RUN_DEFAULT); });
    }
    ~SprinklerClock() {
        uv_async_send(&leave_);
        runner_.join();
        uv_loop_close(&loop_);
    }
private:
    static void closeOne(uv_handle_t* handle, void*) {
        if (!uv_is_closing(handle)) uv_close(handle, nullptr);
    }
    uv_loop_t loop_{};
    uv_async_t leave_{};
    uv_timer_t minute_{};
    long minutes_ = 0;
    std::thread runner_;
};
