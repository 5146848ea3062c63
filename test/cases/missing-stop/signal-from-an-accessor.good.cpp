// case: the signal comes from an accessor of a borrowed object, and the destructor disconnects
#include <boost/signals2.hpp>

class Context {
public:
  boost::signals2::signal<void()> &updated() { return updated_; }

private:
  boost::signals2::signal<void()> updated_;
};

class Composer {
public:
  explicit Composer(Context *context) {
    link_ = context->updated().connect([this] { ++updates_; });
  }
  ~Composer() { link_.disconnect(); }

private:
  boost::signals2::connection link_;
  int updates_ = 0;
};
