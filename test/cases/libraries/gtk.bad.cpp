// case: a source outlives its object in a GTK application
// pkg: gtk+-3.0
#include <gtk/gtk.h>

class Clock {
public:
  Clock() { tick_ = g_timeout_add(1000, advance, this); } // expect: missing-stop tick_

private:
  static gboolean advance(gpointer self) { return ++static_cast<Clock *>(self)->seconds_; }

  guint tick_ = 0;
  int seconds_ = 0;
};

int main(int argc, char **argv) {
  gtk_init(&argc, &argv);
  Clock clock;
  gtk_main();
}
