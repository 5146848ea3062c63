// case: Stop() only cancels the pending wait; when it comes during a beat, the timer arms itself again and beats for ever
#include <utility>
#include <boost/asio.hpp>
#include <cstdio>
#include <functional>
#include <memory>

using Reactor = std::shared_ptr<boost::asio::io_context>;

class Metronome {
public:
  enum class Mode { Once, Repeat };
  Metronome(Reactor reactor, Mode mode, unsigned periodMs, std::function<void()> action)
      : reactor_(reactor), mode_(mode), period_(periodMs), action_(std::move(action)), clock_(*reactor, period_) {
    Arm();
  }
  void Stop() {
    clock_.cancel();
  }

private:
  void Arm() {
    clock_.async_wait([this](const boost::system::error_code &error) {
      if (error)
        return;
      Strike();
    });
  }
  void Advance() { clock_.expires_at(clock_.expiry() + period_); }
  void Strike() {
    action_();
    if (mode_ != Mode::Once) {
      Advance();
      Arm();
    }
  }
  Reactor reactor_;
  const Mode mode_;
  const std::chrono::milliseconds period_;
  const std::function<void()> action_;
  boost::asio::steady_timer clock_;
};

class Station {
public:
  explicit Station(Reactor reactor) : reactor_(std::move(reactor)) {}
  void Start() {
    beat_ = Every(5, [this] {
      if (++sent_ == 3)
        Stop();
    });
  }
  void Stop() { beat_->Stop(); }
  int Sent() const { return sent_; }

private:
  std::shared_ptr<Metronome> Every(unsigned ms, std::function<void()> action) {
    return std::make_shared<Metronome>(reactor_, Metronome::Mode::Repeat, ms, std::move(action)); // expect: missing-stop 'beat_.clock_'
  }
  Reactor reactor_;
  std::shared_ptr<Metronome> beat_;
  int sent_ = 0;
};
