// case: each loop is ended before its join, and each handle is closed after it
// pkg: libpcap jack
#include <jack/jack.h>
#include <pcap/pcap.h>
#include <rtl-sdr.h>
#include <thread>

class Radio {
public:
  Radio() {
    rtlsdr_open(&device_, 0);
    reader_ = std::thread(
        [this] { rtlsdr_read_async(device_, [](unsigned char *, uint32_t, void *) {}, nullptr, 0, 0); });
  }
  ~Radio() {
    rtlsdr_cancel_async(device_);
    reader_.join();
    rtlsdr_close(device_);
  }

private:
  rtlsdr_dev_t *device_ = nullptr;
  std::thread reader_;
};

class Sniffer {
public:
  Sniffer() {
    capture_ = pcap_open_live("eth0", 64, 0, 100, error_);
    reader_ = std::thread(
        [this] { pcap_loop(capture_, -1, [](u_char *, const pcap_pkthdr *, const u_char *) {}, nullptr); });
  }
  ~Sniffer() {
    pcap_breakloop(capture_);
    reader_.join();
    pcap_close(capture_);
  }

private:
  char error_[PCAP_ERRBUF_SIZE];
  pcap_t *capture_;
  std::thread reader_;
};

class Synth {
public:
  Synth() { client_ = jack_client_open("synth", JackNullOption, nullptr); }
  ~Synth() {
    jack_deactivate(client_);
    jack_client_close(client_);
  }

private:
  jack_client_t *client_;
};
