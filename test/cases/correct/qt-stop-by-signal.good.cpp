// case: the timer is stopped through a signal connection made in the constructor, so stop() never names it
// pkg: Qt6Core

#include <QBuffer>
#include <QObject>
#include <QTimer>

class TraceRecorder : public QObject {
public:
    explicit TraceRecorder(QObject* parent = nullptr) : QObject(parent), sampler_(new QTimer) {
        sampler_->setParent(this);
        connect(sampler_, &QTimer::timeout, this, [this] { sink_.write("."); });
        connect(&sink_, &QIODevice::aboutToClose, sampler_, &QTimer::stop);
    }
    void start() {
        sink_.open(QIODevice::WriteOnly);
        sampler_->start(100);
    }
    void stop() { sink_.close(); }
private:
    QBuffer sink_;
    QTimer* sampler_;
};
