// case: each object moves itself to a new thread; one never asks it to quit, and one never waits for it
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
    QObject::disconnect(own, nullptr, nullptr, nullptr);
    own->wait(); // expect: shutdown-hang 'thread()'
    delete own;
  }
};

class Relay : public QObject {
public:
  Relay() {
    auto *own = new QThread;
    moveToThread(own);
    own->start();
  }
  ~Relay() override {
    QThread *own = thread();
    own->quit(); // expect: missing-wait 'thread()'
    delete own;
  }
};
