// case: a second announce() assigns a new thread over the keep-alive thread that is still running, which calls std::terminate

#include <atomic>
#include <chrono>
#include <string>
#include <thread>

class LobbyListing {
public:
  ~LobbyListing() { withdraw(); }

  bool announce(const std::string &room) {
    if (room.empty())
      return false;
    listed_ = true;
    keepAlive_ = std::thread([this, room] { refresh(room); });
    return true;
  }

  void withdraw() {
    listed_ = false;
    if (keepAlive_.joinable())
      keepAlive_.join();
  }

private:
  void refresh(const std::string &room) {
    while (listed_) {
      bytesSent_ += room.size();
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
  }

  std::atomic<bool> listed_{false};
  std::atomic<size_t> bytesSent_{0};
  std::thread keepAlive_;
};

class HostDialog {
public:
  void onRoomRenamed(const std::string &room) { listing_.announce(room); }

private:
  LobbyListing listing_;
};

int main() {
  HostDialog dialog;
  dialog.onRoomRenamed("chess");
  dialog.onRoomRenamed("chess, beginners"); // expect: invalid-transition 'dialog.listing_.keepAlive_'
}
