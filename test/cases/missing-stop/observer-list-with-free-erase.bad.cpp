// case: an overlay registers itself with longer-lived settings and never unregisters
// std: c++20
#include <cstdio>
#include <map>
#include <memory>
#include <string>
#include <vector>

class SettingsObserver {
 public:
  virtual ~SettingsObserver() = default;
  virtual void OnChanged(const std::string& key, int value) = 0;
};

class Settings {
 public:
  void AddObserver(SettingsObserver* o) {
    observers_.push_back(o);
  }

  void RemoveObserver(SettingsObserver* o) {
    std::erase(observers_, o);
  }

  void Set(const std::string& key, int value) {
    values_[key] = value;
    for (SettingsObserver* o : observers_)
      o->OnChanged(key, value);
  }

 private:
  std::map<std::string, int> values_;
  std::vector<SettingsObserver*> observers_;
};

class FpsOverlay : public SettingsObserver {
 public:
  explicit FpsOverlay(Settings* s) : settings_(s) {
    settings_->AddObserver(this); // expect: missing-stop 'AddObserver'
  }

  ~FpsOverlay() override {
    std::printf("overlay closed at scale %d\n", scale_);
  }

  void OnChanged(const std::string& key, int value) override {
    if (key == "ui.scale")
      scale_ = value;
  }

 private:
  Settings* settings_;
  int scale_ = 100;
};

class Emulator {
 public:
  void ShowOverlay() {
    overlay_ = std::make_unique<FpsOverlay>(&settings_);
  }

  void LeaveGame() {
    overlay_.reset();
    settings_.Set("ui.scale", 100);
  }

 private:
  Settings settings_;
  std::unique_ptr<FpsOverlay> overlay_;
};

int main() {
  Emulator emu;
  emu.ShowOverlay();
  emu.LeaveGame();
}
