// case: quitting a loop locks its context, which the interrupted thread may hold
// pkg: glib-2.0
#include <glib.h>
#include <signal.h>

static GMainLoop *loop;

static void quit(int number) {
  (void)number;
  g_main_loop_quit(loop); // expect: unsafe-signal-handler g_main_loop_quit
}

int main(void) {
  loop = g_main_loop_new(NULL, FALSE);
  signal(SIGTERM, quit);
  g_main_loop_run(loop);
}
