// case: a SIGTERM flag is polled and quits
// pkg: Qt6Core

#include <QCoreApplication>
#include <QObject>
#include <QTimer>
#include <csignal>
#include <cstdio>

static volatile std::sig_atomic_t term = 0;
int main(int argc, char **argv) {
  QCoreApplication app(argc, argv);
  std::signal(SIGTERM, [](int) { term = 1; });
  QTimer poll;
  QObject::connect(&poll, &QTimer::timeout, [] {
    std::puts("poll");
    if (term) QCoreApplication::quit();
  });
  QObject::connect(&app, &QCoreApplication::aboutToQuit, &poll, &QTimer::stop);
  poll.start(200);
  return app.exec();
}
