// case: the base class stops the context and joins, which also ends the derived timer that nobody cancels

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/steady_timer.hpp>
#include <chrono>
#include <memory>
#include <thread>

class LoopOwner {
protected:
    ~LoopOwner() { parkLoop(); }
    void spinLoop() {
        if (!runner_) runner_.reset(new std::thread([this] { io_.run(); }));
    }
    void parkLoop() {
        io_.stop();
        if (runner_) {
            runner_->join();
            runner_ = nullptr;
        }
    }
    asio::io_context io_;
private:
    asio::executor_work_guard<asio::io_context::executor_type> guard_{io_.get_executor()};
    std::unique_ptr<std::thread> runner_;
};

class PollenCounter : private LoopOwner {
public:
    ~PollenCounter() { Stop(); }
    void Start() {
        arm();
        spinLoop();
    }
    void Stop() { parkLoop(); }
private:
    void arm() {
        tick_.expires_after(std::chrono::seconds(5));
        tick_.async_wait([this](const std::error_code& ec) {
            if (ec) return;
            ++rounds_;
            arm();
        });
    }
    asio::steady_timer tick_{io_};
    long rounds_ = 0;
};
