// case: the lanes are joined first

#include <atomic>
#include <cstdio>
#include <map>
#include <string>
#include <thread>

#define SAFE_DELETE(p) do { delete (p); (p) = nullptr; } while (0)
struct Codec { std::string name = "opus"; void encode() const { std::puts(name.c_str()); } };
class Transcoder {
public:
  Transcoder() : codec_(new Codec) {
    for (int id : {1, 2}) lanes_[id] = std::thread([this] { while (!end_) codec_->encode(); });
  }
  ~Transcoder() {
    end_ = true;
    for (auto &[id, lane] : lanes_) lane.join();
    SAFE_DELETE(codec_);
  }
private:
  Codec *codec_;
  std::atomic<bool> end_{false};
  std::map<int, std::thread> lanes_;
};
