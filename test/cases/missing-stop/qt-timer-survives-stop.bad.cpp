// case: stopSampling() only does bookkeeping, so the timer that startSampling() armed keeps taking samples
// pkg: Qt6Core

#include <QDateTime>
#include <QList>
#include <QObject>
#include <QTimer>
#include <functional>

class KilnLogger : public QObject {
public:
  explicit KilnLogger(std::function<double()> thermometer)
      : thermometer_(std::move(thermometer)), tick_(new QTimer(this)) {
    connect(tick_, &QTimer::timeout, this, &KilnLogger::sample);
  }

  void startSampling(int periodMs) {
    readings_.clear();
    began_ = QDateTime::currentDateTimeUtc();
    arm(periodMs);
  }

  void stopSampling() {
    ended_ = QDateTime::currentDateTimeUtc();
  }

  qint64 durationMs() const { return began_.msecsTo(ended_); }
  const QList<double> &readings() const { return readings_; }

private:
  void arm(int periodMs) {
    tick_->setInterval(periodMs);
    tick_->start(); // expect: missing-stop 'tick_'
  }
  void sample() { readings_.append(thermometer_()); }

  std::function<double()> thermometer_;
  QTimer *tick_;
  QList<double> readings_;
  QDateTime began_, ended_;
};
