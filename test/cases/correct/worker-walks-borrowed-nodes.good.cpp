// case: the detached worker gets a copy of a pointer to nodes that others own
#include <thread>

struct Alarm {
  Alarm *next = nullptr;
  int rings = 0;
};

class AlarmClock {
public:
  void add(Alarm *alarm) {
    alarm->next = first_;
    first_ = alarm;
  }
  void strike() { std::thread(ringAll, first_).detach(); }

private:
  static void ringAll(Alarm *alarm) {
    for (; alarm; alarm = alarm->next)
      ++alarm->rings;
  }

  Alarm *first_ = nullptr;
};
