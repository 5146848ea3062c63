// case: a child that calls setsid() before it runs another program is no daemon
#include <unistd.h>

int main(int argc, char **argv) {
  if (argc > 1 && fork() == 0) {
    setsid();
    execvp(argv[1], argv + 1);
  }
  return 0;
}
