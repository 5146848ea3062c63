// case: main runs an io_context and joins threads, but the work is finite, so it is a short program and not a service

#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <thread>
#include <vector>

void checksum(const char* path);

class Crew {
public:
    explicit Crew(asio::io_context& io) : io_(io) {}
    ~Crew() { wait(); }
    void start(unsigned size) {
        while (size--) hands_.emplace_back([this] { io_.run(); });
    }
    void wait() {
        for (auto& hand : hands_)
            if (hand.joinable()) hand.join();
    }
private:
    asio::io_context& io_;
    std::vector<std::thread> hands_;
};

int main(int argc, char** argv) {
    asio::io_context io;
    for (int i = 1; i < argc; ++i) asio::post(io, [path = argv[i]] { checksum(path); });
    Crew crew(io);
    crew.start(3);
    io.run();
    crew.wait();
}
