// case: a handler that holds this is put in a borrowed device's own list, and never taken out
#include <functional>
#include <map>
#include <string>

class Device {
public:
  void addHandler(const std::string &name, std::function<void()> handler) { handlers_[name] = handler; }
  void removeHandler(const std::string &name) { handlers_.erase(name); }
  void dispatch() {
    for (auto &entry : handlers_)
      entry.second();
  }

private:
  std::map<std::string, std::function<void()>> handlers_;
};

class Wheel {
public:
  explicit Wheel(Device &device) : device_(device) {}
  void listen() {
    device_.addHandler("wheel", [this] { ++turns_; }); // expect: missing-stop subscription from 'addHandler'
  }

private:
  Device &device_;
  int turns_ = 0;
};

class Button {
public:
  explicit Button(Device &device) : device_(device) {}
  ~Button() { device_.removeHandler("button"); }
  void listen() {
    device_.addHandler("button", [this] { ++presses_; });
  }

private:
  Device &device_;
  int presses_ = 0;
};
