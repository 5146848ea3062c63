// case: a timeout, and a slot on a global signal, outlive the object that they use
// pkg: glibmm-2.4
#include <glibmm/main.h>

static sigc::signal<void(bool)> suspending;

class Drawer {
public:
  void hover() {
    reveal_ = Glib::signal_timeout().connect([this] { return open_ = !open_; }, 200); // expect: missing-stop reveal_
  }

private:
  sigc::connection reveal_;
  bool open_ = false;
};

class Sleeper {
public:
  Sleeper() { link_ = suspending.connect([this](bool down) { asleep_ = down; }); } // expect: missing-stop link_

private:
  sigc::connection link_;
  bool asleep_ = false;
};

class Blinker {
public:
  Blinker() { blink_ = Glib::signal_timeout().connect(sigc::mem_fun(*this, &Blinker::blink), 500); } // expect: missing-stop blink_

private:
  bool blink() { return lit_ = !lit_; }

  sigc::connection blink_;
  bool lit_ = false;
};
