// case: the activity is stopped and awaited in separate helpers

#include <Poco/Activity.h>
#include <Poco/Thread.h>

class Janitor {
  Poco::Activity<Janitor> act_{this, &Janitor::sweep};
  void sweep() { while (!act_.isStopped()) Poco::Thread::sleep(10); }
  void ask() { act_.stop(); }
  void settle() { act_.wait(); }
public:
  void start() { act_.start(); }
  void stop() { ask(); settle(); }
};
