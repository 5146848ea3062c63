// case: the helper only uses the connection, so each turn of the loop leaks one
#include <sys/socket.h>

static void greet(int connection) { send(connection, "hello", 5, 0); }

void serve(int listener) {
  for (;;) {
    int connection = accept(listener, 0, 0); // expect: skipped-cleanup still open
    if (connection < 0)
      return;
    greet(connection);
  }
}
