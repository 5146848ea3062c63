// case: gmtime_r takes the same time-zone lock as localtime_r
#include <signal.h>
#include <time.h>
#include <unistd.h>
static volatile sig_atomic_t quit;
static struct tm ended;
static void on_signal(int number) { time_t now = time(0); (void)number; gmtime_r(&now, &ended); quit = 1; } // expect: unsafe-signal-handler 'on_signal'
int main(void) {
  signal(SIGTERM, on_signal);
  while (!quit) { time_t now = time(0); struct tm t; localtime_r(&now, &t); }
}
