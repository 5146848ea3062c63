// case: fixed: an overlay registers with the settings singleton and never removes itself

#include <memory>
#include <string>
#include <vector>
#include <algorithm>

struct Listener {
  virtual ~Listener() = default;
  virtual void changed(const std::string &key) = 0;
};

class Settings {
public:
  static Settings &instance() {
    static Settings s;
    return s;
  }

  void addListener(Listener *l) { listeners_.push_back(l); }

  void removeListener(Listener *l) {
    listeners_.erase(std::remove(listeners_.begin(), listeners_.end(), l), listeners_.end());
  }

  void set(const std::string &k) {
    for (auto *l : listeners_)
      l->changed(k);
  }

private:
  std::vector<Listener *> listeners_;
};

class Overlay : public Listener {
public:
  Overlay() { Settings::instance().addListener(this); }

  ~Overlay() override { Settings::instance().removeListener(this); }

  void changed(const std::string &k) override { last_ = k; }

private:
  std::string last_;
};

class Window {
public:
  void toggleOverlay() {
    if (overlay_)
      overlay_.reset();
    else
      overlay_ = std::make_unique<Overlay>();
    Settings::instance().set("overlay");
  }

private:
  std::unique_ptr<Overlay> overlay_;
};
