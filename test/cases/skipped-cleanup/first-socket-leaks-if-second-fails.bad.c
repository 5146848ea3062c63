// case: a proxy that cannot open its second socket leaks the connection that it has accepted
#include <sys/socket.h>
#include <unistd.h>

void relay_one(int listener) {
  int client = accept(listener, 0, 0);
  if (client < 0)
    return;
  int remote = socket(AF_INET, SOCK_STREAM, 0);
  if (remote < 0)
    return; // expect: skipped-cleanup 'client'
  close(remote);
  close(client);
}
