// case: close() closes the announce timer and leaves the expiry timer repeating
// std: c++20
// pkg: libuv
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <map>
#include <memory>
#include <string>
#include <unistd.h>
#include <uv.h>

class PeerTable : public std::enable_shared_from_this<PeerTable> {
 public:
  static std::shared_ptr<PeerTable> create(uv_loop_t* loop) {
    std::shared_ptr<PeerTable> t(new PeerTable(loop));
    t->arm();
    return t;
  }

  void seen(const std::string& id) {
    peers_[id] = uv_now(loop_);
  }

  void close() {
    if (closing_)
      return;
    closing_ = true;
    ++pendingCloses_;
    uv_timer_stop(&announce_);
    uv_close(reinterpret_cast<uv_handle_t*>(&announce_), onClosed);
  }

 private:
  explicit PeerTable(uv_loop_t* loop) : loop_(loop) {}

  void arm() {
    self_ = shared_from_this();
    uv_timer_init(loop_, &announce_);
    uv_timer_init(loop_, &expiry_);
    announce_.data = expiry_.data = this;
    uv_timer_start(&announce_, onAnnounce, 0, 5000);
    uv_timer_start(&expiry_, onExpiry, 30000, 30000); // expect: missing-stop 'expiry_'
  }

  static void onAnnounce(uv_timer_t* t) {
    std::printf("peers: %zu\n", static_cast<PeerTable*>(t->data)->peers_.size());
  }

  static void onExpiry(uv_timer_t* t) {
    auto* me = static_cast<PeerTable*>(t->data);
    const uint64_t now = uv_now(me->loop_);
    std::erase_if(me->peers_, [now](const auto& p) { return now - p.second > 60000; });
  }

  static void onClosed(uv_handle_t* h) {
    auto* me = static_cast<PeerTable*>(h->data);
    if (--me->pendingCloses_ == 0)
      me->self_.reset();
  }

  uv_loop_t* loop_;
  uv_timer_t announce_{};
  uv_timer_t expiry_{};
  std::map<std::string, uint64_t> peers_;
  std::shared_ptr<PeerTable> self_;
  int pendingCloses_ = 0;
  bool closing_ = false;
};
