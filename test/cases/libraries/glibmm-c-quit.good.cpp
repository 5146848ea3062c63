// case: the C call ends a glibmm loop
// pkg: glibmm-2.4
#include <glibmm/main.h>
#include <thread>
class Loop {
public:
  void start() { thread_ = std::thread([this] { loop_->run(); }); }
  void stop() { g_main_loop_quit(loop_->gobj()); thread_.join(); }
private:
  Glib::RefPtr<Glib::MainLoop> loop_ = Glib::MainLoop::create();
  std::thread thread_;
};
