// case: a listener dies and the singleton still calls it
// std: c++20
#include <vector>

struct Listener {
  virtual ~Listener() = default;
  virtual void changed() = 0;
};

class Settings {
  std::vector<Listener *> ls_;

public:
  static Settings &instance() {
    static Settings s;
    return s;
  }

  void addListener(Listener *l) { ls_.push_back(l); }

  void removeListener(Listener *l) { std::erase(ls_, l); }

  void set() {
    for (auto *l : ls_)
      l->changed();
  }
};

struct Overlay : Listener {
  int n = 0;

  Overlay() { Settings::instance().addListener(this); } // expect: missing-stop 'changed'

  void changed() override { ++n; }
};

void toggle() {
  {
    Overlay o;
  }
  Settings::instance().set();
}
