// case: the helper returns without closing the new socket when setting the multicast TTL fails
#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

typedef int SOCKET;
#define INVALID_SOCKET (-1)
#define closesocket(s) close(s)
#define TRACE_ERR(what) fprintf(stderr, "beacon: %s: %s\n", what, strerror(errno))

struct beacon_opts {
  unsigned short port;
  int multicast;
  unsigned char ttl;
};

SOCKET MakeBeaconSocket(const struct beacon_opts *o)
{
  struct sockaddr_in local;
  SOCKET sock;
  int yes = 1;

  sock = socket(AF_INET, SOCK_DGRAM, IPPROTO_UDP);
  if (sock == INVALID_SOCKET) {
    TRACE_ERR("socket");
    return INVALID_SOCKET;
  }
  if (setsockopt(sock, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) < 0) {
    TRACE_ERR("SO_REUSEADDR");
    goto bail;
  }
  if (o->multicast) {
    if (setsockopt(sock, IPPROTO_IP, IP_MULTICAST_TTL, &o->ttl, 1) < 0) {
      TRACE_ERR("IP_MULTICAST_TTL");
      return INVALID_SOCKET; // expect: skipped-cleanup 'sock'
    }
  }
  memset(&local, 0, sizeof local);
  local.sin_family = AF_INET;
  local.sin_port = htons(o->port);
  if (bind(sock, (struct sockaddr *)&local, sizeof local) < 0) {
    TRACE_ERR("bind");
    goto bail;
  }
  return sock;

bail:
  closesocket(sock);
  return INVALID_SOCKET;
}
