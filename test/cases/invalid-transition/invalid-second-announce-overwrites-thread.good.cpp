// case: announce() ends any earlier keep-alive thread before it starts the next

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
    withdraw();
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
  dialog.onRoomRenamed("chess, beginners");
}
