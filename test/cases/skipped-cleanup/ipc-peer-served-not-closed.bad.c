// case: each accepted IPC connection is served and then never closed
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <syslog.h>
#include <unistd.h>

enum { IPC_PING = 1, IPC_LEVEL };
struct ipc_msg { int op, arg; };
static int log_level = LOG_NOTICE;

static int ipc_read(int sd, struct ipc_msg *m)
{
  ssize_t len;
  do
    len = recv(sd, m, sizeof *m, MSG_WAITALL);
  while (len < 0 && errno == EINTR);
  return len == sizeof *m ? 0 : -1;
}

static void ipc_reply(int sd, int code)
{
  if (send(sd, &code, sizeof code, MSG_NOSIGNAL) < 0)
    syslog(LOG_WARNING, "ipc reply: %m");
}

/* Called by the main loop when the control socket is readable. */
void ipc_ready(int listener)
{
  struct ipc_msg msg;
  int peer;

  peer = accept(listener, NULL, NULL); // expect: skipped-cleanup 'peer'
  if (peer < 0)
    return;
  if (ipc_read(peer, &msg)) {
    close(peer);
    return;
  }
  switch (msg.op) {
  case IPC_PING:
    ipc_reply(peer, 0);
    break;
  case IPC_LEVEL:
    log_level = msg.arg;
    ipc_reply(peer, log_level);
    break;
  default:
    ipc_reply(peer, -EINVAL);
  }
}
