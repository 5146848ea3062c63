// case: the handler returns on an error or after stop
#include <chrono>
#include <map>
#include <string>
#include <boost/asio.hpp>

namespace asio = boost::asio;

class NeighbourTable : public std::enable_shared_from_this<NeighbourTable> {
public:
  explicit NeighbourTable(asio::io_context &io) : refresh_(io) {}

  void start() { arm(); }

  void stop() {
    halted_ = true;
    refresh_.cancel();
    entries_.clear();
  }

  void learn(const std::string &ip, const std::string &mac) {
    Entry &e = entries_[ip];
    e.mac = mac;
    e.ttl = 6;
  }

  std::string lookup(const std::string &ip) const {
    auto it = entries_.find(ip);
    return it == entries_.end() ? std::string() : it->second.mac;
  }

private:
  struct Entry {
    std::string mac;
    int ttl = 0;
  };

  void arm() {
    refresh_.expires_after(std::chrono::seconds(10));
    refresh_.async_wait([self = shared_from_this()](const boost::system::error_code &ec) {
      if (ec || self->halted_)
        return;
      self->expire();
      self->arm();
    });
  }

  void expire() {
    for (auto it = entries_.begin(); it != entries_.end();)
      it = --it->second.ttl <= 0 ? entries_.erase(it) : std::next(it);
  }

  asio::steady_timer refresh_;
  std::map<std::string, Entry> entries_;
  bool halted_ = false;
};
