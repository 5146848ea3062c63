// case: a lambda is not tracked, even in a trackable class
// pkg: glibmm-2.4
#include <glibmm/main.h>
class Blinker : public sigc::trackable {
public:
  Blinker() { tick_ = Glib::signal_timeout().connect([this] { ++blinks_; return true; }, 100); } // expect: missing-stop 'tick_'
private:
  int blinks_ = 0;
  sigc::connection tick_;
};
