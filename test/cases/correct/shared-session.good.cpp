// case: a session keeps itself alive through its handlers and ends when the peer does, so it needs no stop method

#include <array>
#include <asio/ip/tcp.hpp>
#include <asio/write.hpp>
#include <memory>
#include <utility>

class TicketSession : public std::enable_shared_from_this<TicketSession> {
public:
    explicit TicketSession(asio::ip::tcp::socket peer) : peer_(std::move(peer)) {}
    void start() { receive(); }
private:
    void receive() {
        auto self = shared_from_this();
        peer_.async_read_some(asio::buffer(bytes_), [this, self](std::error_code ec, std::size_t n) {
            if (!ec) answer(n);
        });
    }
    void answer(std::size_t n) {
        asio::async_write(peer_, asio::buffer(bytes_, n),
                          [self = shared_from_this()](std::error_code ec, std::size_t) {
                              if (!ec) self->receive();
                          });
    }
    asio::ip::tcp::socket peer_;
    std::array<char, 512> bytes_{};
};
