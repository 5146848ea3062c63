// case: a GUI application, which enters its event loop through the base class's static exec
// pkg: Qt6Widgets
#include <QApplication>
#include <QLabel>
#include <QTimer>

int main(int argc, char **argv) {
  QApplication app(argc, argv);
  QLabel clock;
  QTimer tick;
  QObject::connect(&tick, &QTimer::timeout, &clock, [&clock] { clock.setNum(clock.text().toInt() + 1); });
  tick.start(1000);
  clock.show();
  return QCoreApplication::exec();
}
