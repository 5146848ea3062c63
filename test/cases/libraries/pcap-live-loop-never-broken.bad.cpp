// case: pcap_loop with no count on a live capture returns only after pcap_breakloop
// pkg: libpcap
#include <pcap/pcap.h>
#include <thread>
class Sniffer {
public:
  void start(const char *device) {
    char error[PCAP_ERRBUF_SIZE];
    capture_ = pcap_open_live(device, 65535, 0, 100, error);
    thread_ = std::thread([this] { pcap_loop(capture_, -1, packet, nullptr); });
  }
  void stop() { thread_.join(); pcap_close(capture_); } // expect: shutdown-hang 'thread_'
private:
  static void packet(u_char *, const pcap_pkthdr *, const u_char *) {}
  pcap_t *capture_ = nullptr;
  std::thread thread_;
};
