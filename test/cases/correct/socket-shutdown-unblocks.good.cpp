// case: the socket is shut down before the join on purpose, to wake the blocked reader, and closed after it

#include <sys/socket.h>
#include <thread>
#include <unistd.h>

void consume(const char* bytes, long count);

class SonarLink {
public:
    ~SonarLink() { close(); }
    bool open(const sockaddr* peer, socklen_t size) {
        close();
        fd_ = ::socket(peer->sa_family, SOCK_STREAM, 0);
        if (fd_ < 0 || ::connect(fd_, peer, size) != 0) return false;
        reader_ = std::thread([this] {
            char bytes[256];
            while (true) {
                const long got = ::recv(fd_, bytes, sizeof bytes, 0);
                if (got <= 0) break;
                consume(bytes, got);
            }
        });
        return true;
    }
    void close() {
        if (fd_ < 0) return;
        ::shutdown(fd_, SHUT_RDWR);
        if (reader_.joinable()) reader_.join();
        ::close(fd_);
        fd_ = -1;
    }
private:
    int fd_ = -1;
    std::thread reader_;
};
