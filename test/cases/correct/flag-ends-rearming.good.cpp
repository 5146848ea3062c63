// case: stop() only clears a flag; the handler holds the object alive, sees the flag and does not arm the timer again

#include <asio/io_context.hpp>
#include <asio/steady_timer.hpp>
#include <atomic>
#include <chrono>
#include <memory>

void blinkOnce();

class Beacon : public std::enable_shared_from_this<Beacon> {
public:
    explicit Beacon(asio::io_context& io) : pulse_(io) {}
    void start() {
        lit_ = true;
        arm();
    }
    void stop() { lit_ = false; }
private:
    void arm() {
        pulse_.expires_after(std::chrono::milliseconds(100));
        pulse_.async_wait([self = shared_from_this()](std::error_code ec) {
            if (ec || !self->lit_) return;
            blinkOnce();
            self->arm();
        });
    }
    asio::steady_timer pulse_;
    std::atomic<bool> lit_{false};
};
