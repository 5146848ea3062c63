// case: stop ends the timer, and a wxWidgets application needs no handler of SIGTERM
// pkg: wxwidgets
#include <wx/app.h>
#include <wx/timer.h>

class Blinker {
public:
  void start() { timer_.Start(500); }
  void stop() {
    timer_.Stop();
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
