// case: a receiver's loop is not cancelled, a capture is not closed, and an audio client is only deactivated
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
    reader_.join(); // expect: shutdown-hang never woken
    rtlsdr_close(device_);
  }

private:
  rtlsdr_dev_t *device_ = nullptr;
  std::thread reader_;
};

class Sniffer {
public:
  Sniffer() {
    capture_ = pcap_open_live("eth0", 64, 0, 100, error_); // expect: missing-stop 'capture_'
  }

private:
  char error_[PCAP_ERRBUF_SIZE];
  pcap_t *capture_;
};

class Output {
public:
  virtual ~Output();
};

class Synth : public Output {
public:
  Synth() {
    client_ = jack_client_open("synth", JackNullOption, nullptr); // expect: missing-stop 'client_'
  }
  ~Synth() override { jack_deactivate(client_); }

private:
  jack_client_t *client_;
};
