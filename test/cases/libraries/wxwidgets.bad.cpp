// case: a timer still runs after stop
// pkg: wxwidgets
#include <wx/app.h>
#include <wx/timer.h>

class Blinker {
public:
  void start() { timer_.Start(500); } // expect: missing-stop timer_
  void stop() {
    lit_ = false;
  }

private:
  wxTimer timer_;
  bool lit_ = false;
};

int main(int argc, char **argv) {
  Blinker blinker;
  blinker.start();
  return wxEntry(argc, argv);
}
