// case: the program opens nothing that is catalogued, but its SIGINT handler shows that it means to clean up
#include <signal.h>
#include <unistd.h>

void dim_screen(int level);
void restore_screen(void);

static volatile sig_atomic_t leaving;

static void on_interrupt(int number) { leaving = number; }

int main(void) { // expect: missing-shutdown-hook only SIGINT
  signal(SIGINT, on_interrupt);
  while (!leaving) {
    dim_screen(3);
    sleep(5);
  }
  restore_screen();
  return 0;
}
