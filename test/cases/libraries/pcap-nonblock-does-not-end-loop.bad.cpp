// case: in non-blocking mode pcap_loop spins for ever
// pkg: libpcap
#include <pcap/pcap.h>
#include <thread>
#include <atomic>
class Sniffer {
public:
  void start(const char *device) {
    char error[PCAP_ERRBUF_SIZE];
    capture_ = pcap_open_live(device, 65535, 0, 100, error);
    pcap_setnonblock(capture_, 1, error);
    thread_ = std::thread([this] { while (!quit_) pcap_loop(capture_, -1, packet, nullptr); });
  }
  void stop() { quit_ = true; thread_.join(); pcap_close(capture_); } // expect: shutdown-hang 'thread_'
private:
  static void packet(u_char *, const pcap_pkthdr *, const u_char *) {}
  pcap_t *capture_ = nullptr;
  std::atomic<bool> quit_{false};
  std::thread thread_;
};
