// case: the destructor removes one of two registrations
#include <functional>
#include <map>

class Bus {
  std::map<int, std::function<void()>> h_;
  int next_ = 0;

public:
  int on(std::function<void()> f) {
    h_[++next_] = std::move(f);
    return next_;
  }

  void off(int id) { h_.erase(id); }

  void emit() {
    for (auto &e : h_)
      e.second();
  }
};

class Presence {
  Bus &bus_;
  int a_, b_, n_ = 0;

public:
  explicit Presence(Bus &bus) : bus_(bus) {
    a_ = bus_.on([this] { ++n_; });
    b_ = bus_.on([this] { --n_; }); // expect: missing-stop 'b_'
  }

  ~Presence() { bus_.off(a_); }
};
