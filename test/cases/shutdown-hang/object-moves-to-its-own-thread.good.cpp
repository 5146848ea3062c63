// case: an object ends the thread that it has moved itself to, in its destructor or by signals
// pkg: Qt6Core
#include <QObject>
#include <QThread>

class Forwarder : public QObject {
public:
  Forwarder() {
    auto *own = new QThread;
    moveToThread(own);
    own->start();
  }
  ~Forwarder() override {
    QThread *own = thread();
    own->quit();
    own->wait();
    delete own;
  }
};

class Job : public QObject {
public:
  Job() {
    auto *own = new QThread;
    moveToThread(own);
    connect(this, &QObject::destroyed, own, &QThread::quit);
    connect(own, &QThread::finished, own, &QObject::deleteLater);
    own->start();
  }
};
