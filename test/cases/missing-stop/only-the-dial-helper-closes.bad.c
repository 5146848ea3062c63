// case: the only close is on the error path of the helper that opens the socket
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

struct session {
  int fd;
  struct sockaddr peer;
};

static int dial(const struct sockaddr *peer) {
  int fd = socket(AF_INET, SOCK_STREAM, 0);
  if (fd < 0)
    return -1;
  if (connect(fd, peer, sizeof *peer) != 0)
    goto error;
  return fd;
error:
  close(fd);
  return -1;
}

void session_free(struct session *session) { free(session); }

void send_request(struct session *session, void (*done)(struct session *));

static void on_accepted(struct session *session) {
  session->fd = dial(&session->peer); // expect: missing-stop 'fd'
}

void session_begin(struct session *session) { send_request(session, on_accepted); }
