// case: a heap timer outlives its owner until the close callback
// pkg: libuv

#include <memory>
#include <time.h>
#include <uv.h>

class Blink {
    uv_timer_t *t_ = new uv_timer_t;
    bool lit_ = false;
    static void fire(uv_timer_t *t) {
        auto *b = static_cast<Blink *>(t->data);
        b->lit_ = !b->lit_;
    }

    static void release(uv_handle_t *h) {
        delete reinterpret_cast<uv_timer_t *>(h);
    }

public:
    explicit Blink(uv_loop_t *l) {
        uv_timer_init(l, t_);
        t_->data = this;
        uv_timer_start(t_, fire, 1, 1);
    }
    Blink(const Blink &) = delete;
    ~Blink() {
        uv_close(reinterpret_cast<uv_handle_t *>(t_), release);
    }
};

int main() {
    uv_loop_t l;
    if (uv_loop_init(&l)) {
        return 1;
    }
    auto b = std::make_unique<Blink>(&l);
    uv_run(&l, UV_RUN_ONCE);
    b.reset();
    uv_run(&l, UV_RUN_DEFAULT);
    return uv_loop_close(&l);
}
