// case: quit() ends only the loop that it is called on
// pkg: glibmm-2.4
#include <glibmm/main.h>
#include <thread>
class Loops {
public:
  void start() { first_ = std::thread([this] { a_->run(); }); second_ = std::thread([this] { b_->run(); }); }
  void stop() { a_->quit(); first_.join(); second_.join(); } // expect: shutdown-hang 'second_'
private:
  Glib::RefPtr<Glib::MainLoop> a_ = Glib::MainLoop::create(Glib::MainContext::create());
  Glib::RefPtr<Glib::MainLoop> b_ = Glib::MainLoop::create(Glib::MainContext::create());
  std::thread first_, second_;
};
