// case: aboutToQuit is connected but SIGTERM never leads to quit
// pkg: Qt6Core

#include <QCoreApplication>
#include <QObject>
#include <QTimer>
#include <cstdio>

int main(int argc, char **argv) { // expect: missing-shutdown-hook main
  QCoreApplication app(argc, argv);
  QTimer poll;
  QObject::connect(&poll, &QTimer::timeout, [] {
    std::puts("poll");
  });
  QObject::connect(&app, &QCoreApplication::aboutToQuit, &poll, &QTimer::stop);
  poll.start(200);
  return app.exec();
}
