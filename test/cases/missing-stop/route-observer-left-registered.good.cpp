// case: the route's destructor deregisters it
#include <algorithm>
#include <map>
#include <memory>
#include <string>
#include <vector>

struct SettingsObserver {
  virtual ~SettingsObserver() = default;
  virtual void settingChanged(const std::string &key, int value) = 0;
};

class Settings {
public:
  void addObserver(SettingsObserver *o) { observers_.push_back(o); }
  void removeObserver(SettingsObserver *o) {
    observers_.erase(std::remove(observers_.begin(), observers_.end(), o), observers_.end());
  }
  void set(const std::string &key, int value) {
    for (SettingsObserver *o : observers_) o->settingChanged(key, value);
  }

private:
  std::vector<SettingsObserver *> observers_;
};

class Route : public SettingsObserver {
public:
  explicit Route(Settings &s) : settings_(s) { settings_.addObserver(this); }
  ~Route() override { settings_.removeObserver(this); }
  void settingChanged(const std::string &key, int value) override {
    if (key == "timeout") timeoutMs_ = value;
  }

private:
  Settings &settings_;
  int timeoutMs_ = 3000;
};

class Router {
public:
  void mount(const std::string &prefix) { routes_[prefix] = std::make_unique<Route>(settings_); }
  void unmount(const std::string &prefix) {
    routes_.erase(prefix);
    settings_.set("routes", static_cast<int>(routes_.size()));
  }

private:
  Settings settings_;
  std::map<std::string, std::unique_ptr<Route>> routes_;
};
