// case: init(), start() and connect() here configure, time and wire signals; none starts anything that needs a stop
// pkg: Qt6Core

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <QXmlStreamWriter>

class LapReport : public QObject {
public:
    void init() {
        debounce_.setSingleShot(true);
        debounce_.setInterval(200);
        connect(&debounce_, &QTimer::timeout, this, [this] { ++flushes_; });
    }
    void start() {
        lapTimer_.start();
        writer_.writeStartDocument();
        QTimer::singleShot(0, this, [this] { ++flushes_; });
    }
    void stop() { lastLap_ = lapTimer_.elapsed(); }
private:
    QTimer debounce_;
    QElapsedTimer lapTimer_;
    QString text_;
    QXmlStreamWriter writer_{&text_};
    qint64 lastLap_ = 0;
    int flushes_ = 0;
};
