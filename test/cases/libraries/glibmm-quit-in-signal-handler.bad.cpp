// case: MainLoop::quit is g_main_loop_quit, which locks the context
// pkg: glibmm-2.4
#include <glibmm/main.h>
#include <csignal>
static Glib::RefPtr<Glib::MainLoop> loop;
static void onSignal(int) { loop->quit(); } // expect: unsafe-signal-handler 'onSignal'
int main() { loop = Glib::MainLoop::create(); std::signal(SIGTERM, onSignal); loop->run(); }
