// case: each connection is undone, is tracked, or ends with its signal
// pkg: glibmm-2.4
#include <glibmm/main.h>

class Drawer {
public:
  ~Drawer() { reveal_.disconnect(); }
  void hover() { reveal_ = Glib::signal_timeout().connect([this] { return open_ = !open_; }, 200); }

private:
  sigc::connection reveal_;
  bool open_ = false;
};

class Clock : public sigc::trackable {
public:
  Clock() { tick_ = Glib::signal_timeout().connect_seconds(sigc::mem_fun(*this, &Clock::tick), 1); }

private:
  bool tick() { return ++seconds_ > 0; }

  sigc::connection tick_;
  int seconds_ = 0;
};

class Counter {
public:
  Counter() { changed_.connect([this](int by) { total_ += by; }); }

private:
  sigc::signal<void(int)> changed_;
  int total_ = 0;
};
